/// A complex selector, such as `g.word > text:nth-child(2)`.
package struct Selector {
    package indirect enum Test {
        case type(String)
        case id(String)
        case `class`(String)
        case attribute(AttributeTest)
        case root
        case position(PositionTest)
        /// `:is()`, `:where()` or `&`.
        case anyOf([Selector])
        /// `:not()`.
        case noneOf([Selector])
        /// What a viewer does, as in `:hover`.
        case interaction
        /// What cannot be judged from the file.
        case unknown
    }

    enum Combinator: String {
        case descendant = " "
        case child = ">"
        case nextSibling = "+"
        case laterSibling = "~"
    }

    /// The tests that one element must pass, such as `g.word`.
    struct Compound {
        /// How it relates to the compound before it.
        let combinator: Combinator
        var tests: [Test] = []
    }

    /// Lists that nest deeper than this are not followed, which bounds the recursion.
    static let maxNestingDepth = 8
    /// How many selectors of each nested list ``contains(where:)`` searches, which bounds its cost.
    private static let maxAlternativesSearched = 2

    var compounds: [Compound] = []
    /// The counts of ids, classes and types, in fields of 10 bits with ids highest.
    var specificity = 0
    /// How many lists nest within the selector.
    var nestingDepth = 0

    /// Whether `predicate` holds for one of the selector's own tests, or for one within `:is()` or `&`.
    package func contains(where predicate: (Test) -> Bool) -> Bool {
        compounds.contains { compound in
            compound.tests.contains { test in
                guard case .anyOf(let list) = test else { return predicate(test) }
                return list.prefix(Self.maxAlternativesSearched).contains { nested in
                    nested.nestingDepth < Self.maxNestingDepth && nested.contains(where: predicate)
                }
            }
        }
    }
}

/// A complex selector, such as `g.word > text:nth-child(2)`.
package struct Selector: Sendable {
    package indirect enum Test: Sendable {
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

/// An attribute selector, such as `[href^="#" i]`.
package struct AttributeTest: Sendable {
    enum Operation: String {
        case exists = ""
        case equals = "="
        case containsWord = "~="
        case equalsOrStartsHyphenated = "|="
        case startsWith = "^="
        case endsWith = "$="
        case contains = "*="
    }

    let name: String
    let operation: Operation
    package let value: String
    let ignoresCase: Bool

    /// Reads the words between the brackets; `nil` if they are not understood.
    init?(_ words: [Token]) {
        guard let name = words.first, name.kind == .ident else { return nil }
        let symbols = words.dropFirst().prefix { $0.kind == .delimiter }
        guard let operation = Operation(rawValue: symbols.map(\.text).joined()) else { return nil }
        let valueAndFlag = words.dropFirst(1 + symbols.count)
        self.name = name.text
        self.operation = operation
        value = valueAndFlag.first?.text ?? ""
        ignoresCase = valueAndFlag.dropFirst().first?.keyword == "i"
    }

    func accepts(_ attributeValue: String) -> Bool {
        let actual = ignoresCase ? attributeValue.lowercased() : attributeValue
        let wanted = ignoresCase ? value.lowercased() : value
        switch operation {
        case .exists: return true
        case .equals: return actual == wanted
        case .containsWord: return actual.split(whereSeparator: \.isWhitespace).contains(wanted[...])
        case .equalsOrStartsHyphenated: return actual == wanted || actual.hasPrefix(wanted + "-")
        case .startsWith: return !wanted.isEmpty && actual.hasPrefix(wanted)
        case .endsWith: return !wanted.isEmpty && actual.hasSuffix(wanted)
        case .contains:
            let bytes = actual.utf8
            return !wanted.isEmpty && bytes.indices.contains { bytes[$0...].starts(with: wanted.utf8) }
        }
    }
}

/// A pseudo-class that picks elements by their place among their siblings, such as `:nth-child(2n+1)`.
package struct PositionTest: Sendable {
    /// The places `step × n + first`, for every whole n from 0. Places count from 1.
    struct Progression {
        let step: Int
        let first: Int

        static let onlyFirst = Progression(step: 0, first: 1)

        /// Reads "2n+1", "odd" or "3".
        static func parse(_ tokens: [Token]) -> Progression? {
            let text = tokens.words.map(\.spelling).joined().asciiLowercased
            if text == "odd" { return Progression(step: 2, first: 1) }
            if text == "even" { return Progression(step: 2, first: 0) }
            let parts = text.split(separator: "n", omittingEmptySubsequences: false)
            guard parts.count == 2 else { return integer(text[...]).map { Progression(step: 0, first: $0) } }
            guard let step = coefficient(parts[0]) else { return nil }
            guard let first = parts[1].isEmpty ? 0 : integer(parts[1]) else { return nil }
            return Progression(step: step, first: first)
        }

        func contains(_ place: Int) -> Bool {
            let distance = place - first
            if step == 0 { return distance == 0 }
            return distance % step == 0 && distance / step >= 0
        }

        private static func coefficient(_ text: Substring) -> Int? {
            switch text {
            case "", "+": 1
            case "-": -1
            default: integer(text)
            }
        }

        /// Only 32 bits are accepted, so that arithmetic on the result cannot overflow.
        private static func integer(_ text: Substring) -> Int? { Int32(text).map { Int($0) } }
    }

    let places: Progression
    let countsFromEnd: Bool
    /// Whether only siblings with the element's own name are counted.
    let countsOwnType: Bool

    init(pseudoClass name: String, places: Progression) {
        self.places = places
        countsFromEnd = name.hasPrefix("last") || name.hasPrefix("nth-last")
        countsOwnType = name.hasSuffix("of-type")
    }
}

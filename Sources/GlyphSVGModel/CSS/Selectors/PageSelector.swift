import GlyphMarkup
import GlyphSupport

/// A list of CSS selectors that a user has given, to choose elements of a page.
package struct PageSelector: Sendable {
    private let selectors: [Selector]

    /// Refuses what a browser would, and what the file of a page cannot answer, such as `:hover`.
    package init(_ text: String) throws(Diagnostic) {
        guard let selectors = SelectorParser.parseList(Tokenizer.tokens(in: text, at: 0), parent: nil) else {
            throw .unreadable(text, for: "select", hint: "give a CSS selector, such as 'main h1'")
        }
        guard selectors.allSatisfy(\.canBeJudgedFromFile) else {
            throw Diagnostic(
                "\(text.quoted) has a part that Glyphcast cannot match",
                hint:
                    "use names, classes, ids, attributes, combinators, :is(), :not() and places such as :first-child",
                option: "select")
        }
        self.selectors = selectors.map(\.withLowerCaseNames)
    }

    /// The names that all matches have, if nothing after such an element can decide whether it is one; otherwise `nil`.
    package var namesOfMatches: [String]? {
        let names = selectors.compactMap { selector -> String? in
            guard case .type(let name) = selector.compounds.last?.tests.first, !selector.looksAhead else {
                return nil
            }
            return name
        }
        return names.count == selectors.count ? names : nil
    }

    /// In the order of the page.
    package func matches(in page: SourceDocument) throws(Diagnostic) -> [SourceElement] {
        let budget = Budget(sourceLength: page.source.count)
        let matcher = SelectorMatcher(budget: budget)
        let matches = page.elements.filter { element in
            selectors.contains { matcher.match($0, element) == .yes }
        }
        guard !budget.isSpent else {
            throw Diagnostic("the selector takes too long to match in this page", hint: "give a simpler one")
        }
        return matches
    }
}

extension Selector {
    fileprivate var canBeJudgedFromFile: Bool {
        compounds.flatMap(\.tests).allSatisfy { test in
            switch test {
            case .interaction, .unknown: false
            // An empty list stands for `::before` or `::after`.
            case .anyOf(let list), .noneOf(let list): !list.isEmpty && list.allSatisfy(\.canBeJudgedFromFile)
            case .type, .id, .class, .attribute, .root, .position: true
            }
        }
    }

    fileprivate var looksAhead: Bool {
        compounds.flatMap(\.tests).contains { test in
            switch test {
            case .position(let test): test.countsFromEnd
            case .anyOf(let list), .noneOf(let list): list.contains(where: \.looksAhead)
            default: false
            }
        }
    }

    /// In HTML, the name of an element may be in any letter case.
    fileprivate var withLowerCaseNames: Selector {
        var selector = self
        for index in compounds.indices {
            selector.compounds[index].tests = compounds[index].tests.map { test in
                switch test {
                case .type(let name): .type(name.asciiLowercased)
                case .anyOf(let list): .anyOf(list.map(\.withLowerCaseNames))
                case .noneOf(let list): .noneOf(list.map(\.withLowerCaseNames))
                default: test
                }
            }
        }
        return selector
    }
}

/// Reads selectors, and rejects those that a browser would.
struct SelectorParser {
    /// What each kind of test adds to a selector's specificity.
    private enum Weight {
        static let type = 1
        static let `class` = 1 << 10
        static let id = 1 << 20
    }

    /// Nesting can multiply specificity, so it is capped to prevent overflow.
    private static let maxSpecificity = 1 << 40
    private static let maxCompounds = 64

    /// The part before any hyphen, of every standard pseudo-class.
    private static let pseudoClassFirstWords = Vocabulary.words(
        """
        active any autofill checked default defined dir disabled empty enabled first focus fullscreen has \
        host hover in indeterminate invalid is lang last link modal not nth only open optional out paused \
        picture placeholder playing popover read required root scope state target user valid visited where
        """)

    private var rest: ArraySlice<Token>
    /// The selector list of the enclosing rule, for which `&` stands.
    private let parent: [Selector]?
    private var selector = Selector()

    /// Parses a selector list; `nil` if a browser would reject it. `parent` is the list of an enclosing rule.
    static func parseList(_ tokens: [Token], parent: [Selector]?, isNested: Bool = false) -> [Selector]? {
        var selectors: [Selector] = []
        for part in tokens.split(omittingEmptySubsequences: false, whereSeparator: { $0.isDelimiter(",") }) {
            var part = part.drop { $0.kind == .space }
            // A nested selector with no & of its own starts with an implied "& ".
            if isNested, !part.containsDeeply({ $0.isDelimiter("&") }) {
                let implied = [Token(kind: .delimiter, offset: 0, text: "&"), Token(kind: .space, offset: 0)]
                part = ArraySlice(implied + part)
            }
            var parser = SelectorParser(rest: part, parent: parent)
            guard let selector = parser.parse() else { return nil }
            selectors.append(selector)
        }
        return selectors
    }

    private mutating func parse() -> Selector? {
        var pendingCombinator: Selector.Combinator?
        var isInCompound = false
        while let token = rest.popFirst() {
            if token.kind == .space {
                isInCompound = false
                continue
            }
            if token.kind == .delimiter, let combinator = Selector.Combinator(rawValue: token.text) {
                guard pendingCombinator == nil, !selector.compounds.isEmpty else { return nil }
                pendingCombinator = combinator
                isInCompound = false
                continue
            }
            if !isInCompound {
                selector.compounds.append(Selector.Compound(combinator: pendingCombinator ?? .descendant))
                pendingCombinator = nil
                isInCompound = true
            }
            guard selector.compounds.count <= Self.maxCompounds, readTest(startingWith: token) else {
                return nil
            }
        }
        guard pendingCombinator == nil, !selector.compounds.isEmpty else { return nil }
        return selector
    }

    /// Returns whether the test is valid.
    private mutating func readTest(startingWith token: Token) -> Bool {
        // A namespace prefix, as in svg|text, is passed over.
        if skipDelimiter("|") { return true }
        switch token.kind {
        case .ident:
            add(.type(token.text), weight: Weight.type)
        case .hash where token.isValidID:
            add(.id(token.text), weight: Weight.id)
        case .brackets:
            add(AttributeTest(token.children.words).map(Selector.Test.attribute) ?? .unknown)
        case .delimiter where token.text == "*":
            break
        case .delimiter where token.text == "&":
            add(parent.map(Selector.Test.anyOf) ?? .root, holding: parent ?? [])
        case .delimiter where token.text == ".":
            guard let name = rest.popFirst(), name.kind == .ident else { return false }
            add(.class(name.text))
        case .delimiter where token.text == ":":
            return readPseudoSelector()
        default:
            return false
        }
        return true
    }

    /// Reads what follows a colon, and returns whether it is valid.
    private mutating func readPseudoSelector() -> Bool {
        let isPseudoElement = skipDelimiter(":")
        guard let token = rest.popFirst(), token.kind == .ident || token.kind == .function else {
            return false
        }
        let name = token.text.asciiLowercased
        if name == "before" || name == "after" {
            // SVG elements have no generated content, so these match nothing.
            add(.anyOf([]), weight: Weight.type)
        } else if isPseudoElement {
            add(.unknown, weight: Weight.type)
        } else {
            guard Self.mayBePseudoClass(name) else { return false }
            addPseudoClass(name, arguments: token.children)
        }
        return true
    }

    private static func mayBePseudoClass(_ name: String) -> Bool {
        // These are common slips for :first-child and :last-child.
        if name == "first" || name == "last" { return false }
        let firstWord = name.prefix { $0 != "-" }
        let hasVendorPrefix = firstWord.isEmpty
        return hasVendorPrefix || pseudoClassFirstWords.contains(String(firstWord))
    }

    private mutating func addPseudoClass(_ name: String, arguments: [Token]) {
        switch name {
        case "root", "scope":
            add(.root)
        case "hover", "focus", "active", "focus-within", "focus-visible", "target":
            add(.interaction)
        case "first-child", "last-child", "first-of-type", "last-of-type":
            add(.position(PositionTest(pseudoClass: name, places: .onlyFirst)))
        case "nth-child", "nth-last-child", "nth-of-type", "nth-last-of-type":
            guard let places = PositionTest.Progression.parse(arguments) else { return add(.unknown) }
            add(.position(PositionTest(pseudoClass: name, places: places)))
        case "is", "where", "not":
            guard let list = Self.parseList(arguments, parent: parent) else { return add(.unknown) }
            let test: Selector.Test = name == "not" ? .noneOf(list) : .anyOf(list)
            add(test, holding: list, addsSpecificity: name != "where")
        default:
            add(.unknown)
        }
    }

    private mutating func skipDelimiter(_ symbol: String) -> Bool {
        guard let next = rest.first, next.isDelimiter(symbol) else { return false }
        rest.removeFirst()
        return true
    }

    private mutating func add(_ test: Selector.Test, weight: Int = Weight.class) {
        selector.compounds[selector.compounds.count - 1].tests.append(test)
        selector.specificity = min(selector.specificity + weight, Self.maxSpecificity)
    }

    /// Adds a test that holds a list. It weighs as much as the most specific selector in the list.
    private mutating func add(_ test: Selector.Test, holding list: [Selector], addsSpecificity: Bool = true) {
        let listDepth = list.map(\.nestingDepth).max() ?? 0
        let listSpecificity = list.map(\.specificity).max() ?? 0
        selector.nestingDepth = max(selector.nestingDepth, listDepth + 1)
        let isTooDeep = selector.nestingDepth > Selector.maxNestingDepth
        let weight = addsSpecificity ? listSpecificity : 0
        add(isTooDeep ? .unknown : test, weight: weight)
    }
}

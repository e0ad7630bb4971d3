/// A complex selector, such as `g.word > text:nth-child(2)`.
struct Selector {
    indirect enum Test {
        case type(String)
        case id(String)
        case `class`(String)
        case attribute(name: String, operation: String, value: String, ignoresCase: Bool)
        case root
        /// `:nth-child(step·n + first)` and its kin.
        case position(step: Int, first: Int, fromEnd: Bool, ofType: Bool)
        case any([Selector])
        case none([Selector])
        /// What a viewer does, as in `:hover`.
        case interaction
        /// What cannot be judged from the file.
        case unknown
    }

    struct Compound {
        /// How it relates to the compound before it: " ", ">", "+" or "~".
        var combinator = " "
        var tests: [Test] = []
    }

    private(set) var compounds: [Compound] = []
    /// Ids, classes and types, in fields of 10 bits.
    private(set) var specificity = 0

    /// Parses a selector list; `nil` if a browser would reject it. `parent` is the list of an enclosing rule.
    static func list(_ tokens: [Token], parent: [Selector]? = nil, isNested: Bool = false) -> [Selector]? {
        var selectors: [Selector] = []
        for part in tokens.split(omittingEmptySubsequences: false, whereSeparator: { $0.isDelimiter(",") }) {
            var part = part.drop { $0.kind == .space }
            if isNested, !part.containsDeeply({ $0.isDelimiter("&") }) {
                part =
                    ([Token(kind: .delimiter, offset: 0, text: "&"), Token(kind: .space, offset: 0)] + part)[
                        ...]
            }
            guard let selector = Selector(part, parent: parent) else { return nil }
            selectors.append(selector)
        }
        return selectors
    }

    /// Whether `test` holds for one of the selector's own tests, or for one within `:is()` or `&`.
    func contains(where test: (Test) -> Bool) -> Bool {
        compounds.contains { compound in
            compound.tests.contains { own in
                if case .any(let list) = own {
                    list.prefix(2).contains { $0.depth < 8 && $0.contains(where: test) }
                } else {
                    test(own)
                }
            }
        }
    }

    /// The first word of every pseudo-class. A vendor's prefix leaves it empty.
    private static let pseudoClasses =
        [""]
        + Vocabulary.words(
            """
            active any autofill checked default defined dir disabled empty enabled first focus fullscreen has host hover in indeterminate \
            invalid is lang last link modal not nth only open optional out paused picture placeholder playing popover read required root \
            scope state target user valid visited where
            """)

    /// How many lists nest within the selector.
    private var depth = 0

    private init?(_ tokens: ArraySlice<Token>, parent: [Selector]?) {
        var rest = tokens
        var (combinator, isOpen): (String?, Bool) = (nil, false)
        while let token = rest.popFirst() {
            if token.kind == .space {
                isOpen = false
            } else if token.kind == .delimiter, [">", "+", "~"].contains(token.text) {
                guard combinator == nil, !compounds.isEmpty else { return nil }
                (combinator, isOpen) = (token.text, false)
            } else {
                if !isOpen { compounds.append(Compound(combinator: combinator.take() ?? " ")) }
                isOpen = true
                guard compounds.count <= 64, read(token, rest: &rest, parent: parent) else { return nil }
            }
        }
        guard combinator == nil, !compounds.isEmpty else { return nil }
    }

    private mutating func add(_ test: Test, weight: Int = 1 << 10) {
        compounds[compounds.count - 1].tests.append(test)
        specificity = min(specificity + weight, 1 << 40)
    }

    private mutating func add(_ test: Test, over list: [Selector], counts: Bool = true) {
        depth = max(depth, 1 + (list.map(\.depth).max() ?? 0))
        add(depth > 8 ? .unknown : test, weight: counts ? list.map(\.specificity).max() ?? 0 : 0)
    }

    private mutating func read(_ token: Token, rest: inout ArraySlice<Token>, parent: [Selector]?) -> Bool {
        if rest.first?.isDelimiter("|") == true {
            rest.removeFirst()
            return true
        }
        switch (token.kind, token.text) {
        case (.ident, _): add(.type(token.text), weight: 1)
        case (.hash, _) where token.isClosed: add(.id(token.text), weight: 1 << 20)
        case (.delimiter, "*"): break
        case (.delimiter, "&"): add(parent.map(Test.any) ?? .root, over: parent ?? [])
        case (.delimiter, "."):
            guard let name = rest.popFirst(), name.kind == .ident else { return false }
            add(.class(name.text))
        case (.delimiter, ":"):
            let isElement = rest.first?.isDelimiter(":") == true
            if isElement { rest.removeFirst() }
            guard let name = rest.popFirst(), name.kind == .ident || name.kind == .function else {
                return false
            }
            let keyword = name.text.asciiLowercased
            if ["before", "after"].contains(keyword) {
                add(.any([]), weight: 1)  // SVG elements have no generated content.
            } else if isElement {
                add(.unknown, weight: 1)
            } else if Self.pseudoClasses.contains(String(keyword.prefix { $0 != "-" })), keyword != "first",
                keyword != "last"
            {
                readPseudoClass(name, parent: parent)
            } else {
                return false
            }
        case (.brackets, _): add(Self.attributeTest(token.children.words))
        default: return false
        }
        return true
    }

    private static func attributeTest(_ words: [Token]) -> Test {
        guard let name = words.first, name.kind == .ident else { return .unknown }
        let operation = words.dropFirst().prefix { $0.kind == .delimiter }.map(\.text).joined()
        let tail = words.dropFirst(1 + operation.count)
        guard ["", "=", "~=", "|=", "^=", "$=", "*="].contains(operation) else { return .unknown }
        return .attribute(
            name: name.text, operation: operation, value: tail.first?.text ?? "",
            ignoresCase: tail.dropFirst().first?.keyword == "i")
    }

    private mutating func readPseudoClass(_ token: Token, parent: [Selector]?) {
        let name = token.text.asciiLowercased
        let (fromEnd, ofType) = (
            name.hasPrefix("last") || name.hasPrefix("nth-last"), name.hasSuffix("of-type")
        )
        switch name {
        case "root", "scope": add(.root)
        case "hover", "focus", "active", "focus-within", "focus-visible", "target": add(.interaction)
        case "first-child", "last-child", "first-of-type", "last-of-type":
            add(.position(step: 0, first: 1, fromEnd: fromEnd, ofType: ofType))
        case "nth-child", "nth-last-child", "nth-of-type", "nth-last-of-type":
            add(
                Self.progression(token.children).map {
                    .position(step: $0, first: $1, fromEnd: fromEnd, ofType: ofType)
                } ?? .unknown)
        case "is", "where", "not":
            guard let list = Self.list(token.children, parent: parent) else { return add(.unknown) }
            add(name == "not" ? .none(list) : .any(list), over: list, counts: name != "where")
        default: add(.unknown)
        }
    }

    /// Reads "2n+1", "odd" or "3".
    private static func progression(_ tokens: [Token]) -> (Int, Int)? {
        let text = tokens.words.map(\.spelling).joined().asciiLowercased
        if text == "odd" || text == "even" { return (2, text == "odd" ? 1 : 0) }
        let parts = text.split(separator: "n", omittingEmptySubsequences: false)
        guard parts.count == 2 else { return Int32(text).map { (0, Int($0)) } }
        guard let step = ["": 1, "+": 1, "-": -1][parts[0]] ?? Int32(parts[0]),
            let first = parts[1].isEmpty ? 0 : Int32(parts[1])
        else { return nil }
        return (Int(step), Int(first))
    }
}

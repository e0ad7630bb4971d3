import GlyphSupport

/// A component value of CSS Syntax Level 3: a token, or a function or block with all that is inside it.
package struct Token {
    package enum Kind: UInt8 {
        case ident, function, atKeyword, hash, string, url, number, percentage, dimension
        case space, delimiter, parentheses, brackets, braces
        /// A broken string or URL, or a closing bracket that nothing opened.
        case bad
    }

    package var kind: Kind
    /// Whether a function or block has its closing bracket.
    var isClosed = true
    /// Whether a hash can be an id selector. `#a1` can, and `#1a` cannot.
    var isValidID = false
    /// Whether white space spans more than one line.
    var hasLineBreak = false
    /// Where the token starts in the document's source, in bytes.
    package var offset: Int
    /// A name, a string's content, a unit or a delimiter.
    package var text = ""
    package var number = 0.0
    /// What is between the brackets of a function or block.
    var children: [Token] = []

    package func isDelimiter(_ symbol: String) -> Bool { kind == .delimiter && text == symbol }

    /// Whether it is a number, with or without a unit.
    package var isNumeric: Bool { kind == .number || kind == .percentage || kind == .dimension }

    /// An identifier in lower case.
    package var keyword: String? { kind == .ident ? text.asciiLowercased : nil }

    /// A function's name in lower case.
    var functionName: String? { kind == .function ? text.asciiLowercased : nil }

    /// The address in a `url()`, quoted or not.
    package var address: String? {
        if kind == .url { return text }
        return functionName == "url" ? children.words.first?.text : nil
    }

    /// The value of a time, in seconds.
    var seconds: Double? {
        guard kind == .dimension else { return nil }
        switch text {
        case "s": return number
        case "ms": return number / 1000
        default: return nil
        }
    }

    /// Roughly as it was written, for messages.
    package var spelling: String {
        switch kind {
        case .number: number.decimal()
        case .percentage: number.decimal() + "%"
        case .dimension: number.decimal() + text
        case .function, .parentheses: "\(text)(\(children.spelling))"
        case .brackets: "[\(children.spelling)]"
        case .braces: "{…}"
        case .hash: "#" + text
        case .atKeyword: "@" + text
        case .space: " "
        case .string: "\"\(text)\""
        case .url: "url(\(text))"
        case .ident, .delimiter, .bad: text
        }
    }
}

extension Token {
    /// A token that stands nowhere in the source.
    package init(_ kind: Kind, _ text: String, children: [Token] = []) {
        self.init(kind: kind, offset: 0, text: text, children: children)
    }
}

extension Collection<Token> {
    /// The tokens that are not white space.
    package var words: [Token] { filter { $0.kind != .space } }

    /// The words of each part between commas. There is always at least one part.
    var commaSeparated: [[Token]] {
        split(omittingEmptySubsequences: false) { $0.isDelimiter(",") }.map(\.words)
    }

    /// Roughly as they were written, for messages. A long run is cut short.
    package var spelling: String {
        let maxTokens = 60
        return prefix(maxTokens).map(\.spelling).joined().trimmed
    }

    /// Whether `test` holds for any token, however deep.
    package func containsDeeply(_ test: (Token) -> Bool) -> Bool {
        contains { test($0) || $0.children.containsDeeply(test) }
    }

    var usesVariables: Bool { containsDeeply { $0.functionName == "var" } }

    /// Whether the value is a CSS-wide keyword: one that every property takes, such as `inherit`.
    package var isWideKeyword: Bool {
        let words = words
        guard words.count == 1 else { return false }
        return ["inherit", "initial", "unset", "revert", "revert-layer"].contains(words[0].keyword)
    }
}

import GlyphSupport

/// A component value of CSS Syntax Level 3: a token, or a function or block with all that is inside it.
struct Token {
    enum Kind: UInt8 {
        case ident, function, atKeyword, hash, string, url, number, percentage, dimension
        case space, delimiter, parentheses, brackets, braces
        /// A broken string or URL, or a closing bracket that nothing opened.
        case bad
    }

    var kind: Kind
    /// Whether a function or block has its closing bracket.
    var isClosed = true
    /// Where the token starts in the document's source.
    var offset: Int
    /// A name, a string's content, a unit or a delimiter. White space is "\n" if it has a line break.
    var text = ""
    var number = 0.0
    var children: [Token] = []

    func isDelimiter(_ symbol: String) -> Bool { kind == .delimiter && text == symbol }

    /// An identifier in lower case.
    var keyword: String? { kind == .ident ? text.asciiLowercased : nil }

    /// A function's name in lower case.
    var functionName: String? { kind == .function ? text.asciiLowercased : nil }

    /// The address in a `url()`, quoted or not.
    var address: String? { kind == .url ? text : functionName == "url" ? children.words.first?.text : nil }

    /// Roughly as it was written, for messages.
    var spelling: String {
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

extension Collection<Token> {
    /// The tokens that are not white space.
    var words: [Token] { filter { $0.kind != .space } }

    /// The words of each part between commas.
    var commaSeparated: [[Token]] {
        split(omittingEmptySubsequences: false) { $0.isDelimiter(",") }.map(\.words)
    }

    var spelling: String { prefix(60).map(\.spelling).joined().trimmed }

    /// Whether `test` holds for any token, however deep.
    func containsDeeply(_ test: (Token) -> Bool) -> Bool {
        contains { test($0) || $0.children.containsDeeply(test) }
    }

    var usesVariables: Bool { containsDeeply { $0.functionName == "var" } }
}

extension String {
    var asciiLowercased: String {
        guard utf8.contains(where: { (0x41...0x5A).contains($0) }) else { return self }
        return String(decoding: utf8.map { (0x41...0x5A).contains($0) ? $0 + 32 : $0 }, as: UTF8.self)
    }
}

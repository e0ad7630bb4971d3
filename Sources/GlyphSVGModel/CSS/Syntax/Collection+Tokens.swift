import GlyphSupport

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

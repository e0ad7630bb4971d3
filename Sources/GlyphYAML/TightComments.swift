import GlyphSupport

/// The comments whose `#` has no space after it. Many were meant as values, as in `color: #f00`.
struct TightComments {
    private struct Place: Hashable {
        let line, column: Int
    }

    /// Each comment, by the place where the word before it ends.
    private var comments: [Place: Substring.UnicodeScalarView] = [:]

    /// The line breaks that libyaml counts.
    private static let lineBreaks: [Unicode.Scalar] = ["\n", "\u{85}", "\u{2028}", "\u{2029}"]

    init(in text: String) {
        let hasAny = zip(text.utf8, text.utf8.dropFirst()).contains { byte, next in
            byte == UInt8(ascii: "#") && next > UInt8(ascii: " ")
        }
        guard hasAny else { return }
        let lines = text.unicodeScalars.split(omittingEmptySubsequences: false) {
            Self.lineBreaks.contains($0)
        }
        for (index, line) in lines.enumerated() where line.contains("#") {
            addComments(in: line, lineNumber: index + 1)
        }
    }

    /// The comment that follows a value which ends at a place, up to any `#` that stands alone.
    subscript(after end: SourceLocation) -> String? {
        guard let comment = comments[Place(line: end.line, column: end.column)] else { return nil }
        let words = Substring(comment).split(separator: " ", omittingEmptySubsequences: false)
        return words.prefix { $0 != "#" }.joined(separator: " ").trimmed
    }

    private mutating func addComments(in line: Substring.UnicodeScalarView, lineNumber: Int) {
        var column = 1
        var endOfLastWord = 1
        // Each extra space gives an empty word, which keeps the count of columns right.
        let words = line.split(omittingEmptySubsequences: false, whereSeparator: \.properties.isWhitespace)
        for word in words {
            let length = word.count
            if word.first == "#", length > 1 {
                comments[Place(line: lineNumber, column: endOfLastWord)] = line[word.startIndex...]
            }
            if length > 0 { endOfLastWord = column + length }
            column += length + 1
        }
    }
}

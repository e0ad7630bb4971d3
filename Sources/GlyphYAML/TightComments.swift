import GlyphSupport

/// The comments whose `#` has no space after it. Many were meant as values, as in `color: #f00`.
struct TightComments {
    private struct Place: Hashable {
        let line, column: Int
    }

    /// Each comment, by the place where the word before it ends.
    private var comments: [Place: Substring.UnicodeScalarView] = [:]

    init(in text: String) {
        guard zip(text.utf8, text.utf8.dropFirst()).contains(where: { $0 == UInt8(ascii: "#") && $1 > 0x20 })
        else { return }
        // These are the line breaks that libyaml counts.
        let lines = text.unicodeScalars.split(omittingEmptySubsequences: false) {
            $0 == "\n" || $0 == "\u{85}" || $0 == "\u{2028}" || $0 == "\u{2029}"
        }
        for (index, line) in lines.enumerated() where line.contains("#") {
            var (column, lastEnd) = (1, 1)
            for word in line.split(
                omittingEmptySubsequences: false, whereSeparator: \.properties.isWhitespace)
            {
                let length = word.count
                if word.first == "#", length > 1 {
                    comments[Place(line: index + 1, column: lastEnd)] = line[word.startIndex...]
                }
                if length > 0 { lastEnd = column + length }
                column += length + 1
            }
        }
    }

    /// The comment that follows a value which ends at a place, up to any `#` that stands alone.
    subscript(after end: SourceLocation) -> String? {
        comments[Place(line: end.line, column: end.column)].map {
            Substring($0).split(separator: " ", omittingEmptySubsequences: false).prefix { $0 != "#" }.joined(
                separator: " "
            ).trimmed
        }
    }
}

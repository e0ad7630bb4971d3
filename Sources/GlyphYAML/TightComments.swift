/// The comments whose `#` has no space after it. Many were meant as values, as in `color: #f00`.
struct TightComments {
    private struct Place: Hashable {
        let line, column: Int
    }

    /// Each comment's first word, by the place where the word before it ends.
    private var words: [Place: String] = [:]

    init(in text: String) {
        guard zip(text.utf8, text.utf8.dropFirst()).contains(where: { $0 == UInt8(ascii: "#") && $1 > 0x20 })
        else { return }
        let lines = text.unicodeScalars.split(separator: "\n", omittingEmptySubsequences: false)
        for (index, line) in lines.enumerated() where line.contains("#") {
            var (column, lastEnd) = (1, 1)
            for word in line.split(
                omittingEmptySubsequences: false, whereSeparator: \.properties.isWhitespace)
            {
                let length = word.count
                if word.first == "#", length > 1 {
                    words[Place(line: index + 1, column: lastEnd)] = String(word)
                }
                if length > 0 { lastEnd = column + length }
                column += length + 1
            }
        }
    }

    /// The first word of the comment that follows a value which ends at a place.
    func word(onLine line: Int, at column: Int) -> String? { words[Place(line: line, column: column)] }
}

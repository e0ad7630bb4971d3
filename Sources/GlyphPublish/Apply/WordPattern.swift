import GlyphHTML
import GlyphPages

/// A text of plain words, with a stand-in in the place of each.
///
/// Many motions, such as a fade or a rise, are the same for any words. Their markup is then made once for all the headings
/// that have one pattern, and only the words are filled in.
struct WordPattern {
    /// They differ in all that a motion can depend on: their letters, their width, and how high and low they reach.
    static let standIns = ["o", "ÅjWWÅjWWÅjWWÅjWW"]

    /// The words of each run.
    private(set) var words: [Int: [String]] = [:]
    private let parts: [PageText.Part]

    /// `nil` unless every word moves as one, and needs no escapes. That leaves out a hyphen, after which a line may
    /// end, and any script that is not set from left to right in words with spaces between them.
    init?(_ parts: [PageText.Part]) {
        self.parts = parts
        for part in parts {
            guard case .text(let text, let span) = part else { return nil }
            guard text != "\n" else { continue }
            let own = text.unicodeScalars.split(separator: " ")
            guard own.allSatisfy(Self.isPlain) else { return nil }
            words[span.run, default: []] += own.map(String.init)
        }
    }

    /// The text with one stand-in for every word.
    func parts(spelt standIn: String) -> [PageText.Part] {
        parts.map { part in
            guard case .text(let text, let span) = part, text != "\n" else { return part }
            let words = text.utf8.split(separator: UInt8(ascii: " "), omittingEmptySubsequences: false)
            return .text(words.map { $0.isEmpty ? "" : standIn }.joined(separator: " "), span)
        }
    }

    private static func isPlain(_ word: Substring.UnicodeScalarView) -> Bool {
        let body = word.drop(while: "(“‘".unicodeScalars.contains).reversed().drop(
            while: ".,:;!?)”’".unicodeScalars.contains)
        return !body.isEmpty
            && body.allSatisfy { scalar in
                switch scalar {
                case "a"..."z", "A"..."Z", "0"..."9", ".", "_", "'", "’": true
                // The letters of Latin and of Cyrillic.
                case "\u{C0}"..."\u{24F}", "\u{400}"..."\u{47F}": scalar.properties.isAlphabetic
                default: false
                }
            }
    }
}

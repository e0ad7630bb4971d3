import GlyphMarkup
import GlyphSupport

/// The text between two tags, with the place of each of its characters in the source.
struct SourceText {
    /// A character, or a reference that stands for one or two.
    struct Piece {
        let scalars: [Unicode.Scalar]
        /// Where it ends in the source.
        let end: Int

        var isSpace: Bool { scalars.count == 1 && scalars[0].isCollapsed }
    }

    let range: Range<Int>
    private(set) var pieces: [Piece] = []

    /// The longest name of a character has 31 letters.
    private static let longestReference = 34

    init(_ range: Range<Int>, in source: [UInt8]) throws(Diagnostic) {
        self.range = range
        var offset = range.lowerBound
        while offset < range.upperBound {
            let rest = source[offset..<range.upperBound]
            let (text, length) =
                rest.first == UInt8(ascii: "&")
                ? Self.reference(startingWith: rest) : try Self.character(startingWith: rest)
            offset += length
            pieces.append(Piece(scalars: Array(text.unicodeScalars), end: offset))
        }
    }

    /// The text with one space for any white space.
    ///
    /// - Parameter followsSpace: Whether a space at its start is left out.
    func collapsed(followsSpace: Bool) -> String {
        var text = String.UnicodeScalarView()
        var followsSpace = followsSpace
        for piece in pieces {
            if !piece.isSpace { text += piece.scalars } else if !followsSpace { text.append(" ") }
            followsSpace = piece.isSpace
        }
        return String(text)
    }

    private static func character(startingWith bytes: ArraySlice<UInt8>) throws(Diagnostic) -> (
        String, length: Int
    ) {
        let length = 1 + bytes.dropFirst().prefix(3).prefix(while: UTF8.isContinuation).count
        guard let text = String(validating: bytes.prefix(length), as: UTF8.self) else {
            throw Diagnostic(
                "its text is not UTF-8, and the page names no other encoding", hint: "add a <meta charset>")
        }
        return (text, length)
    }

    /// HTML has many rules for what an ampersand starts, so its parser is asked.
    private static func reference(startingWith bytes: ArraySlice<UInt8>) -> (String, length: Int) {
        let name = bytes.dropFirst().prefix(longestReference).prefix { byte in
            byte == UInt8(ascii: "#") || (byte < 0x80 && Character(Unicode.Scalar(byte)).isLetter)
                || (UInt8(ascii: "0")...UInt8(ascii: "9")).contains(byte)
        }
        let isClosed = bytes[name.endIndex...].first == UInt8(ascii: ";")
        let spelling = Array(bytes[..<(name.endIndex + (isClosed ? 1 : 0))])
        var text = HTMLEntity.text(ofReference: spelling).unicodeScalars[...]
        // In `&copy2026`, only the start is a reference. What is left of the name is read as plain characters.
        var length = spelling.count
        while text.count > 1, length > 1, text.last?.value == UInt32(spelling[length - 1]) {
            text.removeLast()
            length -= 1
        }
        return (String(text), length)
    }
}

extension Unicode.Scalar {
    /// Whether it is the white space of HTML, or a line break of Unicode, which starts no new line in a page.
    var isCollapsed: Bool {
        self == " " || ("\t"..."\r").contains(self) || self == "\u{85}" || self == "\u{2028}"
            || self == "\u{2029}"
    }
}

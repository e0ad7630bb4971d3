import GlyphSupport

/// Four ASCII characters that name an OpenType table, axis, feature or script.
struct Tag: Hashable, ExpressibleByStringLiteral, CustomStringConvertible {
    let rawValue: UInt32

    init(_ rawValue: UInt32) { self.rawValue = rawValue }

    init(stringLiteral text: String) {
        rawValue = text.utf8.reduce(0) { number, byte in (number << 8) | UInt32(byte) }
    }

    init?(parsing text: some StringProtocol) {
        let isFourASCIICharacters = text.utf8.count == 4 && text.count == 4
        guard isFourASCIICharacters, text.allSatisfy({ $0.isLetter || $0.isNumber }) else { return nil }
        self.init(stringLiteral: String(text))
    }

    /// One to four characters. A font pads a shorter tag with spaces.
    init?(parsingPadded text: some StringProtocol) {
        let name = text.trimmed
        guard (1...4).contains(name.count), name.allSatisfy({ $0.isASCII && ($0.isLetter || $0.isNumber) })
        else {
            return nil
        }
        self.init(stringLiteral: name + String(repeating: " ", count: 4 - name.count))
    }

    /// Without the spaces that pad it.
    var description: String {
        withUnsafeBytes(of: rawValue.bigEndian) { String(decoding: $0, as: UTF8.self) }.trimmed
    }
}

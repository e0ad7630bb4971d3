// FoundationEssentials percent-encodes only the parts of a URL, and not by a rule of the caller's.
extension String {
    /// The text with the UTF-8 bytes that `needsEscape` picks written as `%XX`.
    package func percentEncoded(where needsEscape: (UInt8) -> Bool) -> String {
        var bytes: [UInt8] = []
        for byte in utf8 {
            if needsEscape(byte) {
                bytes += (byte < 16 ? "%0" : "%").utf8
                bytes += String(byte, radix: 16, uppercase: true).utf8
            } else {
                bytes.append(byte)
            }
        }
        return String(decoding: bytes, as: UTF8.self)
    }

    /// A file's path as the path of a URL.
    package var urlPath: String {
        percentEncoded { byte in
            let character = Character(Unicode.Scalar(byte))
            let isSafe =
                (byte < 0x80 && (character.isLetter || character.isNumber)) || "-._~/".utf8.contains(byte)
            return !isSafe
        }
    }
}

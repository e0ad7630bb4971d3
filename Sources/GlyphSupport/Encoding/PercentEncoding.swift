extension String {
    /// The text with the UTF-8 bytes that `needsEscape` picks written as `%XX`.
    package func percentEncoded(where needsEscape: (UInt8) -> Bool) -> String {
        let bytes = utf8.flatMap { byte in
            needsEscape(byte)
                ? Array(("%" + String(256 + Int(byte), radix: 16, uppercase: true).dropFirst()).utf8) : [byte]
        }
        return String(decoding: bytes, as: UTF8.self)
    }

    /// A file's path as the path of a URL.
    package var urlPath: String {
        percentEncoded {
            !((0x61...0x7A).contains($0 | 0x20) || (0x30...0x39).contains($0) || "-._~/".utf8.contains($0))
        }
    }
}

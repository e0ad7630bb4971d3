import GlyphPlatform

extension String {
    /// Text as editors save it: UTF-8, UTF-16 or UTF-32, with or without a byte order mark, and with any line ends.
    ///
    /// The result has no mark, and its lines end in "\n". `name` says where the bytes came from, for the error.
    package init(savedText bytes: [UInt8], name: String) throws(Diagnostic) {
        try self.init(exactlyAsSaved: bytes, name: name)
        guard utf8.contains(UInt8(ascii: "\r")) else { return }
        self = String(map { character in character == "\r\n" || character == "\r" ? "\n" : character })
    }

    /// The same, but its line ends stay as they are.
    package init(exactlyAsSaved bytes: [UInt8], name: String) throws(Diagnostic) {
        guard let decoded = decode(bytes) else {
            throw Diagnostic(
                "\(name) is not UTF-8 or UTF-16, on line \(firstInvalidLine(in: bytes))",
                hint: "save it as UTF-8")
        }
        let byteOrderMark: Unicode.Scalar = "\u{FEFF}"
        self.init(decoded.unicodeScalars.drop { $0 == byteOrderMark })
    }
}

private func decode(_ bytes: [UInt8]) -> String? {
    guard let encoding = wideEncoding(of: bytes) else { return String(validating: bytes, as: UTF8.self) }
    var wholeUnits = bytes
    if !bytes.count.isMultiple(of: 2) {
        // Appending one ASCII character to UTF-16 leaves half a unit, which Foundation would drop in silence.
        let highByteIndex = encoding == .utf16BigEndian ? bytes.count - 1 : bytes.count
        wholeUnits.insert(0, at: highByteIndex)
    }
    return String(bytes: wholeUnits, encoding: encoding)
}

/// The kind of UTF-16 or UTF-32 that the first bytes show; `nil` for UTF-8.
///
/// Without a byte order mark, it is told by the zero bytes of the first characters, which are most often ASCII.
private func wideEncoding(of bytes: [UInt8]) -> String.Encoding? {
    func isZero(_ index: Int) -> Bool { index < bytes.count && bytes[index] == 0 }
    if bytes.count.isMultiple(of: 4) {
        if isZero(0), isZero(1) { return .utf32BigEndian }
        if isZero(2), isZero(3) { return .utf32LittleEndian }
    }
    let bigEndianMark: [UInt8] = [0xFE, 0xFF]
    let littleEndianMark: [UInt8] = [0xFF, 0xFE]
    if bytes.starts(with: bigEndianMark) || (isZero(0) && isZero(2)) { return .utf16BigEndian }
    if bytes.starts(with: littleEndianMark) || (isZero(1) && isZero(3)) { return .utf16LittleEndian }
    return nil
}

/// The number, from 1, of the first line that is not UTF-8.
private func firstInvalidLine(in bytes: [UInt8]) -> Int {
    let lines = bytes.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
    let index = lines.firstIndex { String(validating: $0, as: UTF8.self) == nil }
    return (index ?? 0) + 1
}

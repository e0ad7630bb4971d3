extension String {
    /// JSON as libyaml can read it. JSON may be indented with tabs, and spells an emoji as two `\u` escapes.
    ///
    /// Every character keeps its line, and its column unless such a pair stands before it on that line.
    var withJSONConventions: String {
        let space = UInt8(ascii: " ")
        guard utf8.first(where: { $0 > space }) == UInt8(ascii: "{") else { return self }
        var rest = Array(utf8)[...]
        var result: [UInt8] = []
        var isQuoted = false
        while let byte = rest.first {
            if isQuoted, let codePoint = surrogatePair(startOf: rest) {
                result += yamlEscape(for: codePoint).utf8
                rest = rest.dropFirst(2 * unitEscapeLength)
            } else if isQuoted, byte == UInt8(ascii: "\\") {
                // An escaped quote or backslash must not be read by itself.
                result += rest.prefix(2)
                rest = rest.dropFirst(2)
            } else {
                if byte == UInt8(ascii: "\"") { isQuoted.toggle() }
                let isLayoutTab = byte == UInt8(ascii: "\t") && !isQuoted
                result.append(isLayoutTab ? space : byte)
                rest = rest.dropFirst()
            }
        }
        return String(decoding: result, as: UTF8.self)
    }
}

/// The length of `\uXXXX`.
private let unitEscapeLength = 6

/// The code point of the two `\u` escapes that `bytes` starts with, if they are a pair of UTF-16 surrogates.
private func surrogatePair(startOf bytes: ArraySlice<UInt8>) -> UInt32? {
    guard let lead = escapedUnit(startOf: bytes), UTF16.isLeadSurrogate(lead),
        let trail = escapedUnit(startOf: bytes.dropFirst(unitEscapeLength)), UTF16.isTrailSurrogate(trail)
    else { return nil }
    return String(decoding: [lead, trail], as: UTF16.self).unicodeScalars.first?.value
}

private func escapedUnit(startOf bytes: ArraySlice<UInt8>) -> UInt16? {
    guard bytes.count >= unitEscapeLength, bytes.starts(with: "\\u".utf8) else { return nil }
    let digits = bytes.prefix(unitEscapeLength).dropFirst(2)
    return UInt16(String(decoding: digits, as: UTF8.self), radix: 16)
}

/// `\U` and eight hexadecimal digits.
private func yamlEscape(for codePoint: UInt32) -> String {
    let digits = String(codePoint, radix: 16)
    return "\\U" + String(repeating: "0", count: 8 - digits.count) + digits
}

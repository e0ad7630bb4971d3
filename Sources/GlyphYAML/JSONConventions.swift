extension String {
    /// JSON as libyaml can read it. JSON may be indented with tabs, and spells an emoji as two `\u` escapes.
    ///
    /// Every character keeps its line, and its column unless such a pair stands before it on that line.
    var withJSONConventions: String {
        guard utf8.first(where: { $0 > 0x20 }) == UInt8(ascii: "{") else { return self }
        let bytes = Array(utf8)
        func escapedUnit(at index: Int) -> UInt32? {
            guard index + 6 <= bytes.count, bytes[index...].starts(with: "\\u".utf8) else { return nil }
            return UInt32(String(decoding: bytes[index + 2..<index + 6], as: UTF8.self), radix: 16)
        }
        var (result, index, isQuoted) = ([UInt8](), 0, false)
        while index < bytes.count {
            if isQuoted, let high = escapedUnit(at: index), (0xD800...0xDBFF).contains(high),
                let low = escapedUnit(at: index + 6), (0xDC00...0xDFFF).contains(low)
            {
                let value = 0x10000 + (high - 0xD800) << 10 + (low - 0xDC00)
                result += ("\\U" + String(0x1_0000_0000 + UInt64(value), radix: 16).dropFirst()).utf8
                index += 12
            } else if isQuoted, bytes[index] == UInt8(ascii: "\\") {
                result += bytes[index...].prefix(2)
                index += 2
            } else {
                if bytes[index] == UInt8(ascii: "\"") { isQuoted.toggle() }
                result.append(bytes[index] == 0x09 && !isQuoted ? 0x20 : bytes[index])
                index += 1
            }
        }
        return String(decoding: result, as: UTF8.self)
    }
}

extension [UInt8] {
    /// The bytes in padded Base64 (RFC 4648).
    package var base64: String {
        let alphabet = Array("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".utf8)
        var text = [UInt8]()
        text.reserveCapacity((count + 2) / 3 * 4)
        for start in stride(from: 0, to: count, by: 3) {
            let length = Swift.min(3, count - start)
            var group = 0
            for offset in 0..<length { group |= Int(self[start + offset]) << (16 - 8 * offset) }
            for digit in 0...3 {
                text.append(digit <= length ? alphabet[group >> (18 - 6 * digit) & 63] : UInt8(ascii: "="))
            }
        }
        return String(decoding: text, as: UTF8.self)
    }
}

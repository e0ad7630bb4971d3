extension String {
    /// The id that an address such as "#a%20b" names; `nil` if the address does not start with "#".
    package var fragmentID: String? {
        guard utf8.first == UInt8(ascii: "#") else { return nil }
        var decoded: [UInt8] = []
        var rest = Array(utf8).dropFirst()
        while let byte = rest.popFirst() {
            if byte == UInt8(ascii: "%"),
                let escaped = UInt8(String(decoding: rest.prefix(2), as: UTF8.self), radix: 16)
            {
                decoded.append(escaped)
                rest = rest.dropFirst(2)
            } else {
                decoded.append(byte)
            }
        }
        return String(decoding: decoded, as: UTF8.self)
    }
}

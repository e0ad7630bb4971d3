/// What the first bytes of a GIF, PNG or APNG say.
package struct PictureHeader: Equatable {
    let isGIF: Bool
    /// In pixels.
    package let width, height: Int

    /// `nil` for any other file.
    package init?(_ bytes: [UInt8]) {
        func number(_ digits: some Sequence<UInt8>) -> Int { digits.reduce(0) { $0 << 8 | Int($1) } }
        guard bytes.count >= 24 else { return nil }
        if bytes.starts(with: "GIF8".utf8) {
            isGIF = true
            width = number(bytes[6..<8].reversed())
            height = number(bytes[8..<10].reversed())
        } else if bytes.dropFirst().starts(with: "PNG".utf8) {
            isGIF = false
            width = number(bytes[16..<20])
            height = number(bytes[20..<24])
        } else {
            return nil
        }
    }
}

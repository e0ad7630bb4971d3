/// What the first bytes of a GIF, PNG or APNG say.
package struct PictureHeader: Equatable {
    let isGIF: Bool
    /// In pixels.
    package let width, height: Int

    /// `nil` for any other file.
    package init?(_ bytes: [UInt8]) {
        guard bytes.count >= 24 else { return nil }
        if bytes.starts(with: "GIF8".utf8) {
            isGIF = true
            width = Int(bigEndianBytes: bytes[6..<8].reversed())
            height = Int(bigEndianBytes: bytes[8..<10].reversed())
        } else if bytes.dropFirst().starts(with: "PNG".utf8) {
            isGIF = false
            width = Int(bigEndianBytes: bytes[16..<20])
            height = Int(bigEndianBytes: bytes[20..<24])
        } else {
            return nil
        }
    }
}

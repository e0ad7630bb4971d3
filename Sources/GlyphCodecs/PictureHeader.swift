import CGlyphWebP

/// What the first bytes of a GIF, a PNG, an APNG or a WebP say.
package struct PictureHeader: Equatable {
    enum Kind {
        case gif, png, webp
    }

    let kind: Kind
    /// In pixels.
    package let width, height: Int

    /// `nil` for any other file.
    package init?(_ bytes: [UInt8]) {
        guard bytes.count >= 24 else { return nil }
        var features = WebPBitstreamFeatures()
        if bytes.starts(with: "GIF8".utf8) {
            kind = .gif
            width = Int(bigEndianBytes: bytes[6..<8].reversed())
            height = Int(bigEndianBytes: bytes[8..<10].reversed())
        } else if bytes.dropFirst().starts(with: "PNG".utf8) {
            kind = .png
            width = Int(bigEndianBytes: bytes[16..<20])
            height = Int(bigEndianBytes: bytes[20..<24])
        } else if bytes.starts(with: "RIFF".utf8),
            WebPGetFeatures(bytes, bytes.count, &features) == VP8_STATUS_OK
        {
            kind = .webp
            width = Int(features.width)
            height = Int(features.height)
        } else {
            return nil
        }
    }
}

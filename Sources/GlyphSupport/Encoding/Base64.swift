import GlyphPlatform

extension [UInt8] {
    /// The bytes in padded Base64 (RFC 4648).
    package var base64: String { Data(self).base64EncodedString() }
}

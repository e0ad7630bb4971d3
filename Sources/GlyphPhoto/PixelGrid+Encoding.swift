import CGlyphCodecs
import CGlyphPNG
import GlyphGraphics
import GlyphPlatform
import GlyphSupport

extension PixelGrid {
    /// An embedded picture has two pixels to a px, which hides more loss than this quality has.
    private static let jpegQuality: Int32 = 75
    /// A flat picture, such as a logo, is worth this many times the bytes of a JPEG, which would smear its edges.
    private static let worthOfPNG = 2

    /// A JPEG for a photo, and a PNG for a picture that is flat or has clear parts.
    ///
    /// - Parameter mayBeFlat: False saves making a PNG only to learn its size.
    func smallFile(mayBeFlat: Bool) throws(Diagnostic) -> PictureFile {
        guard isOpaque else { return try png() }
        let jpeg = try jpeg()
        guard mayBeFlat else { return jpeg }
        let png = try png()
        return png.bytes.count <= Self.worthOfPNG * jpeg.bytes.count ? png : jpeg
    }

    private func jpeg() throws(Diagnostic) -> PictureFile {
        var bytes: UnsafeMutablePointer<UInt8>?
        var count: UInt = 0
        defer { free(bytes) }
        try GlyphFault.check {
            glyph_jpeg_encode(pixels, UInt32(width), UInt32(height), Self.jpegQuality, &bytes, &count, &$0)
        }
        return PictureFile(Array(UnsafeBufferPointer(start: bytes, count: Int(count))), kind: .jpeg)
    }

    private func png() throws(Diagnostic) -> PictureFile {
        var image = png_image()
        image.version = png_uint_32(PNG_IMAGE_VERSION)
        image.width = png_uint_32(width)
        image.height = png_uint_32(height)
        image.format = glyph_png_format_rgba
        var count = glyph_png_size_bound(&image)
        var bytes = [UInt8](repeating: 0, count: count)
        guard png_image_write_to_memory(&image, &bytes, &count, 0, pixels, 0, nil) != 0 else {
            throw Diagnostic("there is not enough memory")
        }
        return PictureFile(Array(bytes.prefix(count)), kind: .png)
    }
}

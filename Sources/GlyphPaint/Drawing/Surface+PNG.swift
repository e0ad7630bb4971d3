import CGlyphPNG
import GlyphGraphics
import GlyphPixels
import GlyphSupport

extension Surface {
    /// The largest width or height of an emoji's picture, in pixels.
    private static let largestSide: png_uint_32 = 4096

    /// The picture of an emoji.
    init(png file: [UInt8]) throws(Diagnostic) {
        // libpng keeps the address of an image between calls, so the image must not move.
        let image = UnsafeMutablePointer<png_image>.allocate(capacity: 1)
        image.initialize(to: png_image())
        image.pointee.version = png_uint_32(PNG_IMAGE_VERSION)
        defer {
            png_image_free(image)
            image.deallocate()
        }
        let grid: PixelGrid? = file.withUnsafeBytes { file in
            guard png_image_begin_read_from_memory(image, file.baseAddress, file.count) != 0,
                max(image.pointee.width, image.pointee.height) <= Self.largestSide
            else { return nil }
            image.pointee.format = glyph_png_format_rgba
            var grid = PixelGrid(width: Int(image.pointee.width), height: Int(image.pointee.height))
            return png_image_finish_read(image, nil, &grid.pixels, 0, nil) != 0 ? grid : nil
        }
        guard let grid else {
            throw Diagnostic("a picture in the emoji font is damaged", hint: "use another emoji font")
        }
        self.init(grid)
    }
}

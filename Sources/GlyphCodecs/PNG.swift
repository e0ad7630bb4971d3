import CGlyphPNG
import GlyphPixels
import GlyphSupport

/// PNG files, through libpng's simplified interface, which reports errors instead of jumping.
enum PNG {
    /// A picture with more pixels is compressed in haste, as trying each filter on each row would take many seconds.
    private static let mostThoroughPixels = 4096 * 4096

    static func encode(_ surface: Surface, region: Region) throws(Diagnostic) -> [UInt8] {
        let straight = surface.grid(of: region).pixels
        let file: [UInt8] = withImage { image in
            image.pointee.width = png_uint_32(region.columns.count)
            image.pointee.height = png_uint_32(region.rows.count)
            image.pointee.format = glyph_png_format_rgba
            if region.area > mostThoroughPixels { image.pointee.flags = png_uint_32(PNG_IMAGE_FLAG_FAST) }
            var size = glyph_png_size_bound(image)
            return [UInt8](unsafeUninitializedCapacity: size) { buffer, count in
                let status = png_image_write_to_memory(image, buffer.baseAddress, &size, 0, straight, 0, nil)
                count = status != 0 ? size : 0
            }
        }
        guard !file.isEmpty else { throw Diagnostic("libpng ran out of memory") }
        // The copy lets go of the room that was set aside for the worst case.
        return file.withUnsafeBufferPointer(Array.init)
    }

    /// libpng keeps the address of an image between calls, so the image must not move.
    private static func withImage<Result>(_ body: (UnsafeMutablePointer<png_image>) -> Result) -> Result {
        var image = png_image()
        image.version = png_uint_32(PNG_IMAGE_VERSION)
        return withUnsafeMutablePointer(to: &image) { image in
            defer { png_image_free(image) }
            return body(image)
        }
    }
}

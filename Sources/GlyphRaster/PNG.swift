import CGlyphPNG
import GlyphSupport

/// PNG files, through libpng's simplified interface, which reports errors instead of jumping.
enum PNG {
    /// The largest width or height of a picture that is decoded, in pixels.
    private static let largestSide: png_uint_32 = 4096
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

    static func decode(_ bytes: [UInt8]) throws(Diagnostic) -> Surface {
        guard var surface = decodeStraight(bytes) else {
            throw Diagnostic("a picture in the emoji font is damaged", hint: "use another emoji font")
        }
        surface.pixels = surface.pixels.map { Pixel(straightBits: UInt32(littleEndian: $0.bits)) }
        return surface
    }

    /// The pixels as the file has them, which is not premultiplied.
    private static func decodeStraight(_ bytes: [UInt8]) -> Surface? {
        withImage { image in
            bytes.withUnsafeBytes { file in
                guard png_image_begin_read_from_memory(image, file.baseAddress, file.count) != 0 else {
                    return nil
                }
                let width = image.pointee.width
                let height = image.pointee.height
                guard width <= largestSide, height <= largestSide else { return nil }
                image.pointee.format = glyph_png_format_rgba
                var surface = Surface(Region(columns: 0..<Int(width), rows: 0..<Int(height)))
                let status = surface.pixels.withUnsafeMutableBytes { pixels in
                    png_image_finish_read(image, nil, pixels.baseAddress, 0, nil)
                }
                return status != 0 ? surface : nil
            }
        }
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

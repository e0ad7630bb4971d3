import CGlyphPNG
import GlyphSupport

/// PNG files, through libpng's simplified interface, which reports errors instead of jumping.
enum PNG {
    static func encode(_ surface: Surface, region: Region) throws(Diagnostic) -> [UInt8] {
        var straight = [UInt32]()
        straight.reserveCapacity(region.area)
        for y in region.rows {
            for pixel in surface.pixels[surface.region.index(region.columns.lowerBound, y)...].prefix(
                region.columns.count)
            {
                func level(_ value: Int) -> UInt32 {
                    UInt32(min((value * 255 + pixel.alpha / 2) / pixel.alpha, 255))
                }
                let isPlain = pixel.alpha == 255 || pixel.alpha == 0
                let bits =
                    isPlain
                    ? pixel.bits
                    : level(pixel.red) | level(pixel.green) << 8 | level(pixel.blue) << 16 | pixel.bits
                        & 0xFF00_0000
                straight.append(bits.littleEndian)
            }
        }
        return try encode(straight: straight, region: region)
    }

    /// Whether encoding the file's pixels again gives its very bytes.
    static func isAsLibpngEncodesIt(_ file: [UInt8]) -> Bool {
        guard let picture = decodeStraight(file) else { return false }
        return (try? encode(straight: picture.pixels.map(\.bits), region: picture.region)) == file
    }

    private static func encode(straight: [UInt32], region: Region) throws(Diagnostic) -> [UInt8] {
        let file: [UInt8] = withImage { image in
            image.pointee.width = png_uint_32(region.columns.count)
            image.pointee.height = png_uint_32(region.rows.count)
            image.pointee.format = glyph_png_format_rgba
            var size = glyph_png_size_bound(image)
            return [UInt8](unsafeUninitializedCapacity: size) { buffer, count in
                count =
                    png_image_write_to_memory(image, buffer.baseAddress, &size, 0, straight, 0, nil) != 0
                    ? size : 0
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
        surface.pixels = surface.pixels.map { pixel in
            let bits = UInt32(littleEndian: pixel.bits)
            return Pixel(bits: bits | 0xFF00_0000).scaled(by: bits >> 24)
        }
        return surface
    }

    /// The pixels as the file has them, which is not premultiplied.
    private static func decodeStraight(_ bytes: [UInt8]) -> Surface? {
        withImage { image in
            bytes.withUnsafeBytes { file in
                guard png_image_begin_read_from_memory(image, file.baseAddress, file.count) != 0,
                    image.pointee.width <= 4096,
                    image.pointee.height <= 4096
                else { return nil }
                image.pointee.format = glyph_png_format_rgba
                var surface = Surface(
                    Region(columns: 0..<Int(image.pointee.width), rows: 0..<Int(image.pointee.height)))
                guard
                    surface.pixels.withUnsafeMutableBytes({
                        png_image_finish_read(image, nil, $0.baseAddress, 0, nil)
                    }) != 0
                else { return nil }
                return surface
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

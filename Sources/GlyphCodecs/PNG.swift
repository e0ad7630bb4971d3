import CGlyphPNG
import CGlyphZlib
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

/// One chunk of a PNG file.
struct PNGChunk {
    /// The bytes before the first chunk of a file.
    static let signatureLength = 8
    static let end = PNGChunk(type: "IEND", data: [])

    /// Four letters.
    let type: String
    let data: [UInt8]

    /// As a file stores it: the length of the data, the type, the data and a checksum.
    var bytes: [UInt8] {
        let content = Array(type.utf8) + data
        let checksum = Int(crc32(0, content, uInt(content.count)))
        return data.count.bigEndianBytes(count: 4) + content + checksum.bigEndianBytes(count: 4)
    }

    /// A chunk within a file, which can be copied with no new checksum.
    struct Stored {
        let bytes: ArraySlice<UInt8>

        var type: String { String(decoding: bytes.dropFirst(4).prefix(4), as: UTF8.self) }
        var data: ArraySlice<UInt8> { bytes.dropFirst(8).dropLast(4) }
    }

    /// The chunks of a well-formed file.
    static func all(in file: [UInt8]) -> [Stored] {
        // The length, the type and the checksum take four bytes each.
        let overhead = 12
        var chunks: [Stored] = []
        var rest = file.dropFirst(signatureLength)
        while rest.count >= overhead {
            let length = overhead + Int(bigEndianBytes: rest.prefix(4))
            chunks.append(Stored(bytes: rest.prefix(length)))
            rest = rest.dropFirst(length)
        }
        return chunks
    }
}

extension Int {
    init(bigEndianBytes bytes: some Sequence<UInt8>) {
        self = bytes.reduce(0) { number, byte in (number << 8) | Int(byte) }
    }

    /// The lowest `count` bytes, the most significant first.
    func bigEndianBytes(count: Int) -> [UInt8] {
        (0..<count).reversed().map { index in UInt8(truncatingIfNeeded: self >> (8 * index)) }
    }
}

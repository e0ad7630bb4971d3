import CGlyphBrotli
import GlyphSupport

/// The WOFF2 container. Google's encoder takes longer than a whole run, and prints to standard error.
enum WOFF2 {
    /// A table's place in the specification's list of known tags.
    enum Tag: Int {
        case cmap, head, hhea, hmtx, maxp, name, os2, post
        case glyf = 10
        case loca
        case colr = 34
        case cpal
    }

    struct Table {
        let tag: Tag
        let data: Bytes
        /// Set if `data` is transformed: the length of the table that a reader rebuilds.
        let plainLength: Int?

        init(_ tag: Tag, _ data: Bytes, plainLength: Int? = nil) {
            (self.tag, self.data, self.plainLength) = (tag, data, plainLength)
        }
    }

    static func pack(_ tables: [Table]) throws(Diagnostic) -> [UInt8] {
        var directory = Bytes()
        for table in tables {
            // The transform of `glyf` and `loca` is version 0, and that of `hmtx` is version 1.
            directory.byte(table.tag.rawValue | (table.tag == .hmtx ? 0x40 : 0))
            if let plainLength = table.plainLength { directory.append(base128(plainLength)) }
            directory.append(base128(table.data.count))
        }
        let body = try compress(tables.flatMap(\.data.values))
        let length = (48 + directory.count + body.count + 3) / 4 * 4
        let plainLength = tables.reduce(12) { $0 + 16 + (($1.plainLength ?? $1.data.count) + 3) / 4 * 4 }
        return Bytes { file in
            file.append("wOF2".utf8)
            file.long(0x10000, length)
            file.short(tables.count, 0)
            file.long(plainLength, body.count)
            file.zeros(24)  // No version, metadata or private data.
            file.append(directory.values + body)
            file.zeros(length - file.count)
        }.values
    }

    private static func base128(_ value: Int) -> [UInt8] {
        value < 128 ? [UInt8(value)] : base128(value >> 7).map { $0 | 0x80 } + [UInt8(value & 0x7F)]
    }

    private static func compress(_ input: [UInt8]) throws(Diagnostic) -> [UInt8] {
        var count = BrotliEncoderMaxCompressedSize(input.count)
        var output = [UInt8](repeating: 0, count: count)
        // A small window and level keep the encoder's set-up cheap. Higher levels gain nothing on so little.
        let window = min(max(Int.bitWidth - input.count.leadingZeroBitCount, 12), 22)
        guard
            BrotliEncoderCompress(
                input.count < 8192 ? 6 : 9, Int32(window), BROTLI_MODE_FONT, input.count, input, &count,
                &output)
                != 0
        else {
            throw Diagnostic("Brotli ran out of memory while packing the font")
        }
        return Array(output[..<count])
    }
}

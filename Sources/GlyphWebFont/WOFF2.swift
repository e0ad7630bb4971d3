import CGlyphBrotli
import GlyphSupport

/// The WOFF2 container. Google's encoder takes longer than a whole run, and prints to standard error.
package enum WOFF2 {
    /// A table's place in the specification's list of known tags.
    enum Tag: Int {
        case cmap, head, hhea, hmtx, maxp, name, os2, post
        case glyf = 10
        case loca
        case fvar = 47
        case gvar
        /// Not in the list, so the directory spells it out.
        case stat = 63
    }

    struct Table {
        let tag: Tag
        let data: Bytes
        /// Set if `data` is transformed: the length of the table that a reader rebuilds.
        let plainLength: Int?

        init(_ tag: Tag, _ data: Bytes, plainLength: Int? = nil) {
            self.tag = tag
            self.data = data
            self.plainLength = plainLength
        }
    }

    private static let headerSize = 48
    /// In place of a known tag: says that the tag follows.
    private static let spelledOut = 63
    private static let trueTypeFlavor = 0x10000
    /// "OTTO".
    private static let postScriptFlavor = 0x4F54_544F
    /// The flag of a table in version 1 of its transform.
    private static let transformVersionOne = 0x40
    /// The flag of a `glyf` or `loca` table that is not transformed.
    private static let transformVersionThree = 0xC0

    static func pack(_ tables: [Table]) throws(Diagnostic) -> [UInt8] {
        try pack(
            tables.map { ($0.data.values, $0.plainLength ?? $0.data.count) },
            directory: directory(of: tables), flavor: trueTypeFlavor)
    }

    /// Packs the tables of any font as they are.
    package static func pack(whole tables: [(tag: String, bytes: [UInt8])]) throws(Diagnostic) -> [UInt8] {
        let outlineTags = ["glyf": Tag.glyf, "loca": Tag.loca]
        // Some readers need `loca` straight after `glyf`.
        let ordered =
            tables.filter { outlineTags[$0.tag] == nil } + tables.filter { outlineTags[$0.tag] != nil }
        let directory = Bytes { directory in
            for table in ordered {
                if let known = outlineTags[table.tag] {
                    directory.byte(known.rawValue | transformVersionThree)
                } else {
                    directory.byte(spelledOut)
                    directory.append((table.tag + "   ").utf8.prefix(4))
                }
                directory.append(base128(table.bytes.count))
            }
        }
        let isPostScript = tables.contains { $0.tag.hasPrefix("CFF") }
        return try pack(
            ordered.map { ($0.bytes, $0.bytes.count) }, directory: directory,
            flavor: isPostScript ? postScriptFlavor : trueTypeFlavor)
    }

    private static func pack(_ tables: [(bytes: [UInt8], plainLength: Int)], directory: Bytes, flavor: Int)
        throws(Diagnostic) -> [UInt8]
    {
        let body = try compress(tables.flatMap(\.bytes))
        let length = (headerSize + directory.count + body.count).paddedToFour
        var file = Bytes()
        file.append("wOF2".utf8)
        file.long(flavor)
        file.long(length)
        file.short(tables.count)
        file.short(0)  // reserved
        file.long(plainLength(ofTablesOf: tables.map(\.plainLength)))
        file.long(body.count)
        file.zeros(24)  // No version, metadata or private data.
        file.append(directory.values)
        file.append(body)
        file.zeros(length - file.count)
        return file.values
    }

    private static func directory(of tables: [Table]) -> Bytes {
        Bytes { directory in
            for table in tables {
                // The transform of `glyf` and `loca` is version 0, and that of `hmtx` is version 1.
                let transform = table.tag == .hmtx ? transformVersionOne : 0
                directory.byte(table.tag.rawValue | transform)
                if table.tag == .stat { directory.append("STAT".utf8) }
                if let plainLength = table.plainLength { directory.append(base128(plainLength)) }
                directory.append(base128(table.data.count))
            }
        }
    }

    /// The size of the TrueType file that a reader rebuilds.
    private static func plainLength(ofTablesOf lengths: [Int]) -> Int {
        let plainHeaderSize = 12
        let recordSize = 16
        return lengths.reduce(plainHeaderSize) { $0 + recordSize + $1.paddedToFour }
    }

    /// Seven bits to a byte, highest first. All bytes but the last have their top bit set.
    private static func base128(_ value: Int) -> [UInt8] {
        let lastByte = UInt8(value & 0x7F)
        guard value >= 128 else { return [lastByte] }
        return base128(value >> 7).map { $0 | 0x80 } + [lastByte]
    }

    private static func compress(_ input: [UInt8]) throws(Diagnostic) -> [UInt8] {
        var count = BrotliEncoderMaxCompressedSize(input.count)
        var output = [UInt8](repeating: 0, count: count)
        // A small window and quality keep the encoder's set-up cheap. Higher ones gain nothing on so little.
        let inputBits = Int.bitWidth - input.count.leadingZeroBitCount
        let windowBits = Int32(min(max(inputBits, 12), 22))
        let quality: Int32 = input.count < 8192 ? 6 : 9
        let status = BrotliEncoderCompress(
            quality, windowBits, BROTLI_MODE_FONT, input.count, input, &count, &output)
        guard status != 0 else { throw Diagnostic("Brotli ran out of memory while packing the font") }
        return Array(output[..<count])
    }
}

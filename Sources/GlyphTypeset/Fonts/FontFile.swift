import CGlyphFreeType
import GlyphFiles
import GlyphSupport

/// A font file that has been checked to be whole: TrueType, CFF, a collection, WOFF or WOFF2.
struct FontFile: Sendable {
    /// A mapped file that is cut short while in use ends the process, so only one too large to read quickly is mapped.
    private static let sizesToMap = (1 << 20)...Limits.fontFileBytes
    private static let trueTypeSignature = Tag(0x10000)
    private static let mostFacesInCollection = 1024

    private let path: String
    private let blob: Blob
    /// One for each face.
    private let directories: [TableDirectory]

    init(path: String) throws(Diagnostic) {
        self.path = path
        let blob = try Self.plainFont(in: Self.load(path), path: path)
        let starts = try Self.directoryOffsets(in: blob, path: path)
        self.blob = blob
        // HarfBuzz reads a table that is cut short as an empty one, and would silently draw nothing.
        directories = starts.compactMap { TableDirectory(in: blob, at: $0) }
        guard directories.count == starts.count else { throw Self.damaged(path) }
    }

    /// The face that `selector` names by number or by name; the first if it is `nil`.
    func face(_ selector: String?) throws(Diagnostic) -> FontFace {
        let index = try index(ofFace: selector ?? "0")
        let face = face(at: index)
        if !face.isDrawable, face.has("SVG ") {
            throw Diagnostic(
                "the font \(path.quoted) has its glyphs only in SVG, which cannot be drawn",
                hint: "use its COLR or bitmap version", option: "font")
        }
        guard face.isDrawable else {
            throw Diagnostic(
                "the font \(path.quoted) is damaged, or has no outlines or colour bitmaps", option: "font")
        }
        if let table = directories[index].blankedTable {
            throw Diagnostic(
                "the font \(path.quoted) is damaged: its '\(table)' table has zeros where data should be",
                hint: "get a fresh copy of it", option: "font")
        }
        return face
    }

    private func face(at index: Int) -> FontFace { FontFace(blob, index: index, source: path) }

    private func index(ofFace selector: String) throws(Diagnostic) -> Int {
        func hasName(_ index: Int) -> Bool {
            face(at: index).names.contains { $0.fontKey == selector.fontKey }
        }
        if let index = Int(selector) ?? directories.indices.first(where: hasName),
            directories.indices.contains(index)
        {
            return index
        }
        let choices = directories.indices.prefix(20).map { index in
            "\(index) (\(face(at: index).names.first ?? "unnamed"))"
        }
        throw Diagnostic(
            "\(path.quoted) has no face \(selector.quoted)", hint: "it has \(choices.listed(with: "and"))")
    }

    private static func load(_ path: String) throws(Diagnostic) -> Blob {
        if let status = File.Status(of: path), status.isRegularFile, sizesToMap.contains(status.size),
            let mapped = Blob(mapping: path)
        {
            return mapped
        }
        return Blob(copying: try File.read(path, limit: Limits.fontFileBytes))
    }

    /// The file unpacked, if it is WOFF or WOFF2, and otherwise as it is.
    private static func plainFont(in file: Blob, path: String) throws(Diagnostic) -> Blob {
        let signature = file.tag(at: 0)
        guard signature == "wOFF" || signature == "wOF2" else { return file }
        let unpackedSize = file.number(at: 16, size: 4) ?? 0
        guard unpackedSize <= Limits.fontFileBytes else {
            throw Diagnostic(
                "\(path.quoted) unpacks to more than the limit of \(Limits.fontFileBytes >> 20) MB")
        }
        guard let unpacked = unpack(file) else { throw damaged(path) }
        return unpacked
    }

    /// Where each face's table directory starts.
    private static func directoryOffsets(in font: Blob, path: String) throws(Diagnostic) -> [Int] {
        switch font.tag(at: 0) {
        case trueTypeSignature, "OTTO", "true":
            return [0]
        case "ttcf":
            // A collection starts with its tag, a version, a count and that many offsets, of four bytes each.
            guard let count = font.number(at: 8, size: 4), (1...mostFacesInCollection).contains(count) else {
                throw damaged(path)
            }
            let offsets = (0..<count).compactMap { index in font.number(at: 12 + 4 * index, size: 4) }
            guard offsets.count == count else { throw damaged(path) }
            return offsets
        default:
            throw Diagnostic(
                "\(path.quoted) is not a font",
                hint: "give a TrueType, OpenType, WOFF or WOFF2 file, or a collection", option: "font")
        }
    }

    private static func damaged(_ path: String) -> Diagnostic {
        Diagnostic(
            "the font \(path.quoted) is cut short or damaged", hint: "get a fresh copy of it", option: "font")
    }

    /// The plain font inside a WOFF or WOFF2 file, as FreeType rebuilds it.
    private static func unpack(_ packed: Blob) -> Blob? {
        var library: FT_Library?
        guard FT_Init_FreeType(&library) == 0 else { return nil }
        defer { FT_Done_FreeType(library) }
        return packed.withBytes { bytes in
            var face: FT_Face?
            let start = bytes.baseAddress?.assumingMemoryBound(to: FT_Byte.self)
            guard FT_New_Memory_Face(library, start, bytes.count, 0, &face) == 0 else { return nil }
            defer { FT_Done_Face(face) }
            let wholeFont: FT_ULong = 0
            var length: FT_ULong = 0
            // With no buffer, the call gives only the length.
            guard FT_Load_Sfnt_Table(face, wholeFont, 0, nil, &length) == 0 else { return nil }
            guard length <= Limits.fontFileBytes else { return nil }
            var plain = [UInt8](repeating: 0, count: Int(length))
            guard FT_Load_Sfnt_Table(face, wholeFont, 0, &plain, &length) == 0 else { return nil }
            return Blob(copying: plain)
        }
    }
}

/// The list of one face's tables, checked for the damage that HarfBuzz would not report.
struct TableDirectory {
    private struct Table {
        let tag: Tag
        let checksum: UInt32
        let range: Range<Int>
    }

    private let blob: Blob
    private var tables: [Table] = []

    /// `nil` if the file ends before the directory or one of its tables does.
    init?(in blob: Blob, at start: Int) {
        self.blob = blob
        let headerSize = 12
        let recordSize = 16
        guard let count = blob.number(at: start + 4, size: 2) else { return nil }
        for index in 0..<count {
            let record = start + headerSize + recordSize * index
            guard let tag = blob.tag(at: record), let checksum = blob.number(at: record + 4, size: 4),
                let offset = blob.number(at: record + 8, size: 4),
                let length = blob.number(at: record + 12, size: 4), offset + length <= blob.count
            else { return nil }
            tables.append(Table(tag: tag, checksum: UInt32(checksum), range: offset..<offset + length))
        }
    }

    /// A table in which zeros stand where data was, as after a download or a copy that did not finish.
    ///
    /// Sound fonts have wrong checksums, and sound tables have runs of zeros, so only the two together count.
    var blankedTable: Tag? {
        if !hasAdvances { return "hmtx" }
        let needed = tables.filter { Self.tablesThatDraw.contains($0.tag) }.uniqued(by: \.tag)
        let blanked = needed.first { table in
            hasRunOfZeros(table.range) && checksum(of: table.range) != table.checksum
        }
        return blanked?.tag
    }

    private static let tablesThatDraw: Set<Tag> = {
        let basics: [Tag] = ["cmap", "head", "hhea", "hmtx", "maxp"]
        let outlines: [Tag] = ["loca", "glyf", "CFF ", "CFF2"]
        let variations: [Tag] = ["fvar", "avar", "gvar", "HVAR"]
        let layout: [Tag] = ["GDEF", "GPOS", "GSUB", "kern"]
        let colour: [Tag] = ["COLR", "CPAL", "CBDT", "CBLC", "sbix"]
        return Set([basics, outlines, variations, layout, colour].joined())
    }()

    /// Whether any glyph has an advance. It is taken to, if the tables that would say are missing.
    private var hasAdvances: Bool {
        let metricsCountOffset = 34
        guard let header = tables.first(where: { $0.tag == "hhea" }),
            let metrics = tables.first(where: { $0.tag == "hmtx" }),
            let count = blob.number(at: header.range.lowerBound + metricsCountOffset, size: 2)
        else { return true }
        // Each record is an advance and a bearing, of two bytes each.
        let records = stride(from: metrics.range.lowerBound, to: metrics.range.upperBound, by: 4)
        return records.prefix(count).contains { blob.number(at: $0, size: 2) != 0 }
    }

    /// Looks in a few evenly spread places, the ends among them, so that most of a large font is never read.
    private func hasRunOfZeros(_ range: Range<Int>) -> Bool {
        let runLength = min(range.count, 256)
        let gapCount = 16
        return blob.withBytes { bytes in
            (0...gapCount).contains { place in
                let start = range.lowerBound + (range.count - runLength) * place / gapCount
                return runLength > 0 && bytes[start..<start + runLength].allSatisfy { $0 == 0 }
            }
        }
    }

    /// The sum of the big-endian 32-bit words, with the last padded by zeros.
    private func checksum(of range: Range<Int>) -> UInt32 {
        blob.withBytes { bytes in
            var sum: UInt32 = 0
            for (index, byte) in bytes[range].enumerated() {
                sum &+= UInt32(byte) << (24 - 8 * (index % 4))
            }
            return sum
        }
    }
}

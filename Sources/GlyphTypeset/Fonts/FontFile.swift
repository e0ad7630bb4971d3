import CGlyphFreeType
import GlyphFiles
import GlyphSupport

/// A font file that has been checked to be whole: TrueType, CFF, a collection, WOFF or WOFF2.
struct FontFile: Sendable {
    private let path: String
    private let blob: Blob
    /// One for each face.
    private let directories: [TableDirectory]

    init(path: String) throws(Diagnostic) {
        self.path = path
        // A mapped file that is cut short while in use ends the process, so only one too large to read quickly is mapped.
        let canMap =
            File.Status(of: path).map {
                $0.isRegularFile && (1 << 20...Limits.fontFileBytes).contains($0.size)
            } ?? false
        var blob: Blob
        if canMap, let mapped = Blob(mapping: path) {
            blob = mapped
        } else {
            blob = Blob(copying: try File.read(path, limit: Limits.fontFileBytes))
        }
        let damaged = Diagnostic(
            "the font \(path.quoted) is cut short or damaged", hint: "get a fresh copy of it")
        if blob.tag(at: 0) == "wOFF" || blob.tag(at: 0) == "wOF2" {
            guard blob.number(at: 16, size: 4) ?? 0 <= Limits.fontFileBytes else {
                throw Diagnostic(
                    "\(path.quoted) unpacks to more than the limit of \(Limits.fontFileBytes >> 20) MB")
            }
            guard let unpacked = Self.unpack(blob) else { throw damaged }
            blob = unpacked
        }
        let starts: [Int]
        switch blob.tag(at: 0) {
        case Tag(0x10000), "OTTO", "true":
            starts = [0]
        case "ttcf":
            guard let count = blob.number(at: 8, size: 4), (1...1024).contains(count) else { throw damaged }
            starts = (0..<count).map { blob.number(at: 12 + 4 * $0, size: 4) ?? blob.count }
        default:
            throw Diagnostic(
                "\(path.quoted) is not a font",
                hint: "give a TrueType, OpenType, WOFF or WOFF2 file, or a collection")
        }
        self.blob = blob
        // HarfBuzz reads a table that is cut short as an empty one, and would draw nothing without a word.
        directories = starts.compactMap { [blob] in TableDirectory(in: blob, at: $0) }
        guard directories.count == starts.count else { throw damaged }
    }

    /// The face that `selector` names by number or by name; the first if it is `nil`.
    func face(_ selector: String?) throws(Diagnostic) -> FontFace {
        let faces = directories.indices.lazy.map { FontFace(blob, index: $0, source: path) }
        let wanted = selector ?? "0"
        let index = Int(wanted) ?? faces.firstIndex { $0.names.contains { $0.fontKey == wanted.fontKey } }
        guard let index, faces.indices.contains(index) else {
            let choices = Array(faces.enumerated().prefix(20)).map {
                "\($0) (\($1.names.first ?? "unnamed"))"
            }
            throw Diagnostic(
                "\(path.quoted) has no face \(wanted.quoted)", hint: "it has \(choices.listed(with: "and"))")
        }
        let face = faces[index]
        guard face.isDrawable else {
            throw Diagnostic("the font \(path.quoted) is damaged, or has no outlines or colour bitmaps")
        }
        if let table = directories[index].blankedTable {
            throw Diagnostic(
                "the font \(path.quoted) is damaged: its '\(table)' table has zeros where data should be",
                hint: "get a fresh copy of it")
        }
        if let ban = face.embeddingBan {
            throw Diagnostic(
                "the licence of \(face.family) (\(path.quoted)) \(ban), by its fsType",
                hint: "use another font, or ask its maker for a web licence")
        }
        return face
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
            var length: FT_ULong = 0
            guard FT_Load_Sfnt_Table(face, 0, 0, nil, &length) == 0, length <= Limits.fontFileBytes else {
                return nil
            }
            var plain = [UInt8](repeating: 0, count: Int(length))
            return FT_Load_Sfnt_Table(face, 0, 0, &plain, &length) == 0 ? Blob(copying: plain) : nil
        }
    }
}

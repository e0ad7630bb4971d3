import GlyphSupport

/// The lists of a version 1 `COLR` table, which lead to its paints. Offsets count from the table's start.
///
/// HarfBuzz 6 cannot read this version, and Debian 12's FreeType is built without it.
struct ColorTable {
    /// Why a glyph cannot be read.
    enum Fault: Error {
        case cutShort, loop, tooDeep, tooManyPaints, tooManyPoints
    }

    /// The offsets of the header's fields, each of which holds the offset of a part.
    enum Part: Int {
        case baseGlyphs = 14
        case layers = 18
        case clips = 22
        case variationIndices = 26
        case variationStore = 30
    }

    private let blob: Blob

    /// `nil` unless the table has version 1.
    init?(_ blob: Blob) {
        guard blob.number(at: 0, size: 2) == 1 else { return nil }
        self.blob = blob
    }

    func unsigned(at offset: Int, size: Int) throws(Fault) -> Int {
        guard let number = blob.number(at: offset, size: size) else { throw .cutShort }
        return number
    }

    func signed(at offset: Int, size: Int) throws(Fault) -> Int {
        let unusedBits = Int.bitWidth - 8 * size
        return (try unsigned(at: offset, size: size) << unusedBits) >> unusedBits
    }

    /// `nil` if the table has no such part.
    func start(of part: Part) throws(Fault) -> Int? {
        let offset = try unsigned(at: part.rawValue, size: 4)
        return offset == 0 ? nil : offset
    }

    /// The offset of a glyph's outermost paint; `nil` if it has none.
    func paint(ofGlyph glyph: Int) throws(Fault) -> Int? {
        guard let list = try start(of: .baseGlyphs) else { return nil }
        // After a count of four bytes, each record has a glyph and the offset of its paint.
        guard let record = try lastRecord(upTo: glyph, countAt: list, recordSize: 6),
            try unsigned(at: record, size: 2) == glyph
        else { return nil }
        return try list + unsigned(at: record + 2, size: 4)
    }

    /// The offset of a layer's paint.
    func paint(ofLayer index: Int) throws(Fault) -> Int {
        guard let list = try start(of: .layers), try index < unsigned(at: list, size: 4) else {
            throw .cutShort
        }
        return try list + unsigned(at: list + 4 + 4 * index, size: 4)
    }

    /// The offset of the box outside which a glyph draws nothing; `nil` if it has none.
    func clipBox(ofGlyph glyph: Int) throws(Fault) -> Int? {
        guard let list = try start(of: .clips) else { return nil }
        // After a format of one byte and a count, each record has a first glyph, a last, and the offset of their box.
        guard let record = try lastRecord(upTo: glyph, countAt: list + 1, recordSize: 7),
            try glyph <= unsigned(at: record + 2, size: 2)
        else { return nil }
        return try list + unsigned(at: record + 4, size: 3)
    }

    /// Searches a list that is sorted by the glyph with which each record starts.
    private func lastRecord(upTo glyph: Int, countAt offset: Int, recordSize: Int) throws(Fault) -> Int? {
        let first = offset + 4
        let count = try unsigned(at: offset, size: 4)
        guard first + count * recordSize <= blob.count else { throw .cutShort }
        let next = (0..<count).partitionPoint {
            blob.number(at: first + $0 * recordSize, size: 2) ?? 0 > glyph
        }
        return next == 0 ? nil : first + (next - 1) * recordSize
    }
}

extension ColorTable.Fault {
    /// What is wrong with the glyph, as in "a glyph is cut short".
    var predicate: String {
        switch self {
        case .cutShort: "is cut short or damaged"
        case .loop: "has a paint that contains itself"
        case .tooDeep: "nests its paints past the limit of \(Limits.paintDepth) levels"
        case .tooManyPaints: "is past the limit of \(Limits.paints.grouped) paints"
        case .tooManyPoints: "is past the limit of \(Limits.paintPoints.grouped) points"
        }
    }
}

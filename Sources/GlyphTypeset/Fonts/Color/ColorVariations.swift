/// How the numbers in a `COLR` table change at one place on a variable font's axes.
struct ColorVariations {
    private let table: ColorTable
    /// For each axis, from -1 to 1.
    private let coordinates: [Double]
    private var weightsByRegion: [Int: Double] = [:]
    /// How many numbers have been read, for the limit on a glyph's work.
    private(set) var readCount = 0

    init(_ table: ColorTable, at coordinates: [Double]) {
        self.table = table
        self.coordinates = coordinates
    }

    /// What is added to the number that has a variation index, in that number's smallest units.
    mutating func delta(at index: Int) throws(ColorTable.Fault) -> Double {
        guard coordinates.contains(where: { $0 != 0 }), let store = try table.start(of: .variationStore)
        else {
            return 0
        }
        let place = try place(of: index)
        guard try place.set < table.unsigned(at: store + 6, size: 2) else { return 0 }
        let set = try store + table.unsigned(at: store + 8 + 4 * place.set, size: 4)
        guard try place.row < table.unsigned(at: set, size: 2) else { return 0 }

        // A row has some wide deltas, and then the others at half that size. The top bit doubles both sizes.
        let wideField = try table.unsigned(at: set + 2, size: 2)
        let wideCount = wideField & 0x7FFF
        let narrowSize = wideField == wideCount ? 1 : 2
        let regionCount = try table.unsigned(at: set + 4, size: 2)
        let rowSize = (regionCount + wideCount) * narrowSize
        var offset = set + 6 + 2 * regionCount + place.row * rowSize
        var sum = 0.0
        for column in 0..<regionCount {
            let size = column < wideCount ? 2 * narrowSize : narrowSize
            let region = try table.unsigned(at: set + 6 + 2 * column, size: 2)
            sum += try Double(table.signed(at: offset, size: size)) * weight(ofRegion: region, in: store)
            offset += size
        }
        readCount += regionCount
        return sum
    }

    /// Which set of deltas an index stands for, and which row of that.
    private func place(of index: Int) throws(ColorTable.Fault) -> (set: Int, row: Int) {
        guard let map = try table.start(of: .variationIndices) else { return (index >> 16, index & 0xFFFF) }
        let countSize = try table.unsigned(at: map, size: 1) == 0 ? 2 : 4
        let count = try table.unsigned(at: map + 2, size: countSize)
        guard count > 0 else { throw .cutShort }
        let entryFormat = try table.unsigned(at: map + 1, size: 1)
        let entrySize = ((entryFormat >> 4) & 0x3) + 1
        let rowBits = (entryFormat & 0xF) + 1
        // The last entry holds for all later indices.
        let entry = try table.unsigned(
            at: map + 2 + countSize + min(index, count - 1) * entrySize, size: entrySize)
        return (entry >> rowBits, entry & ((1 << rowBits) - 1))
    }

    /// How far within a region of the axes the font is: 1 at its peak, and 0 outside it.
    private mutating func weight(ofRegion region: Int, in store: Int) throws(ColorTable.Fault) -> Double {
        if let weight = weightsByRegion[region] { return weight }
        let list = try store + table.unsigned(at: store + 2, size: 4)
        let axisCount = try table.unsigned(at: list, size: 2)
        var weight = 1.0
        for (axis, coordinate) in coordinates.prefix(axisCount).enumerated() {
            let record = list + 4 + 6 * (region * axisCount + axis)
            let start = try Double(table.signed(at: record, size: 2)) / PaintFields.one
            let peak = try Double(table.signed(at: record + 2, size: 2)) / PaintFields.one
            let end = try Double(table.signed(at: record + 4, size: 2)) / PaintFields.one
            let isIgnored = peak == 0 || start > peak || peak > end || (start < 0 && end > 0)
            guard !isIgnored, coordinate != peak else { continue }
            let foot = coordinate < peak ? start : end
            weight *= foot == peak ? 0 : max((coordinate - foot) / (peak - foot), 0)
        }
        readCount += coordinates.count
        weightsByRegion[region] = weight
        return weight
    }
}

import GlyphGraphics
import GlyphPlatform
import GlyphSupport

/// Reads the numbers, colour lines and transforms in the records of a `COLR` table, with their variations.
struct PaintFields {
    /// How a number is stored.
    enum Kind {
        /// An index, which never varies.
        case index
        /// In font units.
        case coordinate, radius
        /// With 14 bits after the point.
        case fraction
        /// With 16 bits on each side of the point.
        case fixed
    }

    /// What stands for 1 in a fraction.
    static let one = 16384.0
    private static let noVariation = 0xFFFF_FFFF

    private let table: ColorTable
    private var variations: ColorVariations
    /// A colour of the font's palette; `nil` for that of the text.
    private let palette: (_ index: UInt32) -> RGBA?
    private var stopCount = 0

    init(_ table: ColorTable, at coordinates: [Double], palette: @escaping (_ index: UInt32) -> RGBA?) {
        self.table = table
        self.palette = palette
        variations = ColorVariations(table, at: coordinates)
    }

    /// How many stops and variations have been read.
    var readCount: Int { stopCount + variations.readCount }

    /// Numbers that follow each other. In a variable record, the variation index of the first follows them.
    mutating func numbers(_ kinds: [Kind], at start: Int, vary: Bool) throws(ColorTable.Fault) -> [Double] {
        let size = kinds.contains(.fixed) ? 4 : 2
        let firstIndex = vary ? try table.unsigned(at: start + size * kinds.count, size: 4) : Self.noVariation
        var index = firstIndex
        var numbers: [Double] = []
        for kind in kinds {
            let offset = start + size * numbers.count
            let isUnsigned = kind == .index || kind == .radius
            var number = try Double(
                isUnsigned ? table.unsigned(at: offset, size: size) : table.signed(at: offset, size: size))
            if kind != .index, firstIndex != Self.noVariation {
                number += try variations.delta(at: index)
                index += 1
            }
            if kind == .fraction { number /= Self.one }
            if kind == .fixed { number /= 65536 }
            numbers.append(number)
        }
        return numbers
    }

    mutating func tone(at offset: Int, vary: Bool) throws(ColorTable.Fault) -> Painting.Tone {
        let fields = try numbers([.index, .fraction], at: offset, vary: vary)
        return Painting.Tone(palette(UInt32(fields[0])), opacity: fields[1])
    }

    /// `nil` if it draws nothing.
    mutating func colorLine(at offset: Int, vary: Bool) throws(ColorTable.Fault) -> Painting.ColorLine? {
        let spread: Gradient.Spread =
            switch try table.unsigned(at: offset, size: 1) {
            case 1: .repeating
            case 2: .reflect
            default: .pad
            }
        let count = try table.unsigned(at: offset + 1, size: 2)
        let stopSize = vary ? 10 : 6
        var stops: [(position: Double, tone: Painting.Tone)] = []
        for index in 0..<count {
            let fields = try numbers(
                [.fraction, .index, .fraction], at: offset + 3 + index * stopSize, vary: vary)
            stops.append((fields[0], Painting.Tone(palette(UInt32(fields[1])), opacity: fields[2])))
            stopCount += 1
            try checkCost(adding: 0)
        }
        return Painting.ColorLine(stops: stops, spread: spread)
    }

    /// Refuses a glyph that has taken too much reading.
    func checkCost(adding points: Int) throws(ColorTable.Fault) {
        guard readCount + points <= Limits.paintPoints else { throw .tooManyPoints }
    }

    /// The transform of a paint of the formats 12 to 31, in font units with y up.
    ///
    /// Odd formats are the variable forms of the even ones. From 16 on, every second pair has a centre too.
    mutating func transform(ofPaintAt paint: Int, format: Int) throws(ColorTable.Fault) -> Transform {
        let vary = !format.isMultiple(of: 2)
        let start = paint + 4
        if format < 14 {
            let matrix = try paint + table.unsigned(at: start, size: 3)
            let entries = try numbers(Array(repeating: .fixed, count: 6), at: matrix, vary: vary)
            return Transform(
                a: entries[0], b: entries[1], c: entries[2], d: entries[3], e: entries[4], f: entries[5])
        }
        if format < 16 {
            let shift = try numbers([.coordinate, .coordinate], at: start, vary: vary)
            return .translation(Point(shift[0], shift[1]))
        }

        let hasCenter = format % 4 >= 2
        let ownCount = (20..<28).contains(format) ? 1 : 2
        let kinds =
            Array(repeating: Kind.fraction, count: ownCount) + (hasCenter ? [.coordinate, .coordinate] : [])
        let values = try numbers(kinds, at: start, vary: vary)
        // An angle counts half turns, anticlockwise.
        let transform: Transform =
            switch format {
            case ..<24: .scale(values[0], values[ownCount - 1])
            case ..<28: .rotation(degrees: values[0] * 180)
            default: Transform(b: tan(values[1] * .pi), c: -tan(values[0] * .pi))
            }
        return hasCenter ? transform.about(Point(values[ownCount], values[ownCount + 1])) : transform
    }
}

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

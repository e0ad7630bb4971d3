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

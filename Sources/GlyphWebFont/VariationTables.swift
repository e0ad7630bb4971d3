import GlyphGraphics
import GlyphSupport

/// The tables that make a font variable: `fvar`, `STAT` and `gvar`.
///
/// The font's axes are those of its glyphs' grids, and the default on each is 0.
struct VariationTables {
    /// A glyph's contours at each place of its grid.
    struct Masters {
        let grid: MasterGrid
        let contours: [Contours]

        /// Those at 0 on every axis.
        var plain: Contours { contours[index(of: grid.knots.map { _ in 0 })] }

        /// - Parameter place: One of the grid's.
        func index(of place: [Double]) -> Int { grid.shares(at: place)[0].master }
    }

    /// One for each glyph of the font; `nil` if it has only one shape.
    private let glyphs: [Masters?]
    private let ranges: [ClosedRange<Double>]

    /// The record of the `name` table that names every axis.
    static let axisNameID = 256

    /// `nil` if no glyph varies.
    init?(_ glyphs: [Masters?]) {
        let grids = glyphs.compactMap { $0?.grid.knots }
        guard let axisCount = grids.map({ $0.count }).max() else { return nil }
        self.glyphs = glyphs
        ranges = (0..<axisCount).map { axis in
            let knots = grids.filter { axis < $0.count }.flatMap { $0[axis] }
            return knots.reduce(0, min)...knots.reduce(0, max)
        }
    }

    var all: [WOFF2.Table] { [WOFF2.Table(.stat, stat), WOFF2.Table(.fvar, fvar), WOFF2.Table(.gvar, gvar)] }

    private var fvar: Bytes {
        let headerSize = 16
        let axisRecordSize = 20
        return Bytes { table in
            table.version(major: 1)
            table.short(headerSize)  // axesArrayOffset
            table.short(2)  // reserved
            table.short(ranges.count)
            table.short(axisRecordSize)
            table.short(0)  // instanceCount
            table.short(4 + 4 * ranges.count)  // instanceSize
            for (axis, range) in ranges.enumerated() {
                table.append(WebFont.axisTag(axis).utf8)
                for value in [range.lowerBound, 0, range.upperBound] {
                    table.long(Int((value * 0x10000).rounded()))
                }
                table.short(0)  // flags
                table.short(Self.axisNameID)
            }
        }
    }

    /// OpenType demands it of every variable font.
    private var stat: Bytes {
        let headerSize = 20
        let axisRecordSize = 8
        return Bytes { table in
            table.short(1)  // majorVersion
            table.short(1)  // minorVersion
            table.short(axisRecordSize)
            table.short(ranges.count)
            table.long(headerSize)  // designAxesOffset
            table.zeros(6)  // No axis values.
            table.short(Self.axisNameID)  // elidedFallbackNameID
            for axis in ranges.indices {
                table.append(WebFont.axisTag(axis).utf8)
                table.short(Self.axisNameID)
                table.short(axis)  // axisOrdering
            }
        }
    }

    private var gvar: Bytes {
        let data = glyphs.map { $0.map { GlyphDeltas($0, axisRanges: ranges).bytes } ?? Bytes() }
        let hasLongOffsets = 1
        let dataStart = 20 + 4 * (glyphs.count + 1)
        return Bytes { table in
            table.version(major: 1)
            table.short(ranges.count)
            table.short(0)  // sharedTupleCount
            table.long(dataStart)  // sharedTuplesOffset
            table.short(glyphs.count)
            table.short(hasLongOffsets)
            table.long(dataStart)
            var offset = 0
            for glyph in data {
                table.long(offset)
                offset += glyph.count
            }
            table.long(offset)
            for glyph in data { table.append(glyph.values) }
        }
    }
}

/// One glyph's part of the `gvar` table: for each master, how far it moves each point.
///
/// A master has its full effect at its own place, and none from the next knots on. So the font mixes the masters
/// just as ``MasterGrid`` does.
struct GlyphDeltas {
    private let masters: VariationTables.Masters
    private let axisRanges: [ClosedRange<Double>]

    /// Every glyph ends with this many points that stand for its metrics.
    private static let phantomPointCount = 4
    private static let longestRun = 64

    init(_ masters: VariationTables.Masters, axisRanges: [ClosedRange<Double>]) {
        self.masters = masters
        self.axisRanges = axisRanges
    }

    var bytes: Bytes {
        let hasSharedPointNumbers = 0x8000
        let hasPeakAndRegion = 0xC000
        var headers = Bytes()
        // A count of 0 stands for all points.
        var data = Bytes { $0.byte(0) }
        var count = 0
        for place in masters.grid.places where place.contains(where: { $0 != 0 }) {
            let deltas = deltas(at: place)
            guard (deltas.x + deltas.y).contains(where: { $0 != 0 }) else { continue }
            let packed = Self.packed(deltas.x).values + Self.packed(deltas.y).values
            headers.short(packed.count)
            headers.short(hasPeakAndRegion)
            let regions = axisRanges.indices.map { region(around: place, onAxis: $0) }
            for coordinate in regions.map(\.peak) + regions.map(\.start) + regions.map(\.end) {
                headers.short(Int((coordinate * 0x4000).rounded()))
            }
            data.append(packed)
            count += 1
        }
        guard count > 0 else { return Bytes() }
        return Bytes { table in
            table.short(hasSharedPointNumbers | count)
            table.short(4 + headers.count)  // dataOffset
            table.append(headers.values)
            table.append(data.values)
        }
    }

    /// In the font's coordinates, from -1 to 1. A peak of 0 leaves the axis out of account.
    private func region(around place: [Double], onAxis axis: Int) -> (
        start: Double, peak: Double, end: Double
    ) {
        guard axis < place.count, place[axis] != 0 else { return (0, 0, 0) }
        let range = axisRanges[axis]
        func normalized(_ value: Double) -> Double {
            guard value != 0 else { return 0 }
            return value / (value < 0 ? -range.lowerBound : range.upperBound)
        }
        let knots = masters.grid.knots[axis]
        let below = knots.last { $0 < place[axis] } ?? range.lowerBound
        let above = knots.first { $0 > place[axis] } ?? range.upperBound
        return (normalized(below), normalized(place[axis]), normalized(above))
    }

    /// What the master adds to those that lie on only some of its axes, by inclusion and exclusion.
    private func deltas(at place: [Double]) -> (x: [Int], y: [Int]) {
        var terms = [(place: place, sign: 1)]
        for axis in place.indices where place[axis] != 0 {
            terms += terms.map { term in
                var nearer = term.place
                nearer[axis] = 0
                return (nearer, -term.sign)
            }
        }
        var x = [Int](repeating: 0, count: masters.plain.pointCount + Self.phantomPointCount)
        var y = x
        for term in terms {
            for (index, vertex) in masters.contours[masters.index(of: term.place)].loops.joined().enumerated()
            {
                x[index] += term.sign * vertex.x
                y[index] += term.sign * vertex.y
            }
        }
        return (x, y)
    }

    /// Runs of bytes or of 16-bit numbers. Zeros are left to Brotli, which packs them better than runs of their own.
    private static func packed(_ deltas: [Int]) -> Bytes {
        let areWords = 0x40
        var bytes = Bytes()
        for (fitsByte, run) in deltas.runs(by: { Int8(exactly: $0) != nil }) {
            for start in stride(from: run.startIndex, to: run.endIndex, by: longestRun) {
                let part = run[start...].prefix(longestRun)
                bytes.byte((fitsByte ? 0 : areWords) | (part.count - 1))
                for delta in part {
                    if fitsByte { bytes.byte(delta) } else { bytes.short(delta) }
                }
            }
        }
        return bytes
    }
}

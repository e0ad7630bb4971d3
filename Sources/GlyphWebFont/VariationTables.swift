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

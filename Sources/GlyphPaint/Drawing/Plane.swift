import GlyphGraphics
import GlyphPixels

/// One channel of some pixels, as numbers from 0 to 255 that need not be whole.
struct Plane {
    let region: Region
    var values: [Float]

    private init(_ region: Region) {
        self.region = region
        values = Array(repeating: 0, count: region.area)
    }

    /// Each value is the mean of a square of pixels. The squares are fixed to the frame, so the parts of a frame agree.
    ///
    /// - Parameters:
    ///   - channel: The place of its byte in a pixel.
    ///   - region: In squares.
    init(channel: Int, of surface: Surface, shrunkBy factor: Int, in region: Region) {
        self.init(region)
        let area = surface.region.intersection(region.enlarged(by: factor))
        let squares = area.shrunk(by: factor)
        let share = 1 / Float(factor * factor)
        let width = area.columns.count
        // For each column of a row of squares, the sum of its pixels.
        let sumCount = squares.columns.count * factor
        let sums = UnsafeMutablePointer<Int32>.allocate(capacity: sumCount)
        defer { sums.deallocate() }
        let sumsOfArea = sums + (area.columns.lowerBound - squares.columns.lowerBound * factor)
        values.withUnsafeMutableBufferPointer { values in
            for y in squares.rows {
                sums.initialize(repeating: 0, count: sumCount)
                let rows = (y * factor..<(y + 1) * factor).clamped(to: area.rows)
                surface.readRows(in: Region(columns: area.columns, rows: rows)) { _, row in
                    for x in 0..<width {
                        sumsOfArea[x] &+= Int32(truncatingIfNeeded: (row[x].bits &>> (8 &* channel)) & 255)
                    }
                }
                let start = region.index(squares.columns.lowerBound, y)
                for x in 0..<squares.columns.count {
                    var sum: Int32 = 0
                    for offset in 0..<factor { sum &+= sums[x &* factor &+ offset] }
                    values[start &+ x] = Float(sum) * share
                }
            }
        }
    }

    /// With its rows as columns.
    var transposed: Plane {
        var result = Plane(Region(columns: region.rows, rows: region.columns))
        let width = region.columns.count
        let height = region.rows.count
        // This many values fill a line of the processor's cache.
        let stripHeight = 16
        result.values.withUnsafeMutableBufferPointer { output in
            values.withUnsafeBufferPointer { input in
                for top in stride(from: 0, to: height, by: stripHeight) {
                    let rows = top..<min(top + stripHeight, height)
                    for x in 0..<width {
                        for y in rows { output[x &* height &+ y] = input[y &* width &+ x] }
                    }
                }
            }
        }
        return result
    }

    /// An area of the enlarged plane, whose levels change in straight lines between these values.
    ///
    /// - Parameter shift: In pixels of the result.
    func enlarged(by factor: Int, shiftedBy shift: Point, in area: Region) -> Coverage {
        var coverage = Coverage(area)
        let width = area.columns.count
        let columns = area.columns.map {
            Blend(at: Double($0) - shift.x, factor: factor, within: region.columns)
        }
        var upper = WidenedRow(width: width)
        var lower = WidenedRow(width: width)
        coverage.levels.withUnsafeMutableBufferPointer { levels in
            for y in area.rows {
                let down = Blend(at: Double(y) - shift.y, factor: factor, within: region.rows)
                if lower.index == down.first { swap(&upper, &lower) }
                upper.load(down.first, of: self, columns: columns)
                lower.load(down.second, of: self, columns: columns)
                let start = area.index(area.columns.lowerBound, y)
                upper.values.withUnsafeBufferPointer { upper in
                    lower.values.withUnsafeBufferPointer { lower in
                        for x in 0..<width { levels[start &+ x] = Self.level(down.mix(upper[x], lower[x])) }
                    }
                }
            }
        }
        return coverage
    }

    /// The nearest whole number. Beside 1.5 · 2²³ a `Float` has no room for a fraction, so the sum's lowest bits are
    /// that number. Unlike `UInt8(_:)`, this can be done with vectors.
    @inline(__always)
    private static func level(_ value: Float) -> UInt8 {
        UInt8(truncatingIfNeeded: (value + 12_582_912).bitPattern)
    }
}

/// One row of a plane, at the width of its enlargement. Many rows of that are mixed from the same two.
private struct WidenedRow {
    private(set) var index: Int?
    private(set) var values: [Float]

    init(width: Int) { values = Array(repeating: 0, count: width) }

    mutating func load(_ index: Int, of plane: Plane, columns: [Blend]) {
        guard index != self.index else { return }
        self.index = index
        let start = index * plane.region.columns.count
        values.withUnsafeMutableBufferPointer { values in
            plane.values.withUnsafeBufferPointer { small in
                for (x, across) in columns.enumerated() {
                    values[x] = across.mix(small[start &+ across.first], small[start &+ across.second])
                }
            }
        }
    }
}

/// The two rows, or columns, of a plane between which one of its enlargement lies. They count from the plane's first.
private struct Blend {
    let first, second: Int
    private let shareOfSecond: Float

    init(at place: Double, factor: Int, within range: Range<Int>) {
        // A pixel's colour lies at its centre.
        let exact = (place + 0.5) / Double(factor) - 0.5 - Double(range.lowerBound)
        let within = min(max(exact, 0), Double(range.count - 1))
        first = Int(within)
        second = min(first + 1, range.count - 1)
        shareOfSecond = Float(within - Double(first))
    }

    @inline(__always)
    func mix(_ first: Float, _ second: Float) -> Float { first + (second - first) * shareOfSecond }
}

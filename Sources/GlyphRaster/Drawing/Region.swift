import GlyphGraphics
import GlyphSupport

/// A rectangle of whole pixels.
struct Region: Equatable, Sendable {
    let columns, rows: Range<Int>

    static let empty = Region(columns: 0..<0, rows: 0..<0)

    var isEmpty: Bool { columns.isEmpty || rows.isEmpty }
    var area: Int { columns.count * rows.count }

    /// The place of a pixel in an array that covers the region.
    func index(_ x: Int, _ y: Int) -> Int {
        (y &- rows.lowerBound) &* columns.count &+ x &- columns.lowerBound
    }

    func intersection(_ other: Region) -> Region {
        Region(columns: columns.clamped(to: other.columns), rows: rows.clamped(to: other.rows))
    }

    /// The smallest region around both.
    func union(_ other: Region) -> Region {
        if isEmpty { return other }
        if other.isEmpty { return self }
        func span(_ first: Range<Int>, _ second: Range<Int>) -> Range<Int> {
            min(first.lowerBound, second.lowerBound)..<max(first.upperBound, second.upperBound)
        }
        return Region(columns: span(columns, other.columns), rows: span(rows, other.rows))
    }

    func outset(by margin: Int) -> Region {
        Region(
            columns: columns.lowerBound - margin..<columns.upperBound + margin,
            rows: rows.lowerBound - margin..<rows.upperBound + margin)
    }
}

extension Region {
    /// The pixels that `rect` touches.
    init(_ rect: Rect) {
        let whole = rect.isNull ? Rect(.zero) : rect.integral
        func pixel(_ value: Double) -> Int { Int(value.clamped(to: -1e9...1e9)) }
        self.init(columns: pixel(whole.minX)..<pixel(whole.maxX), rows: pixel(whole.minY)..<pixel(whole.maxY))
    }
}

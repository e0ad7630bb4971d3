import GlyphGraphics
import GlyphSupport

/// A rectangle of whole pixels.
@usableFromInline
package struct Region: Hashable, Sendable {
    @usableFromInline package let columns: Range<Int>
    @usableFromInline package let rows: Range<Int>

    @inlinable
    package init(columns: Range<Int>, rows: Range<Int>) {
        self.columns = columns
        self.rows = rows
    }

    @inlinable package static var empty: Self { Region(columns: 0..<0, rows: 0..<0) }

    @inlinable
    package var isEmpty: Bool { columns.isEmpty || rows.isEmpty }
    @inlinable
    package var area: Int { columns.count * rows.count }

    /// The place of a pixel in an array that covers the region.
    @inlinable
    package func index(_ x: Int, _ y: Int) -> Int {
        (y &- rows.lowerBound) &* columns.count &+ x &- columns.lowerBound
    }

    package func intersection(_ other: Region) -> Region {
        Region(columns: columns.clamped(to: other.columns), rows: rows.clamped(to: other.rows))
    }

    /// The smallest region around both.
    package func union(_ other: Region) -> Region {
        if isEmpty { return other }
        if other.isEmpty { return self }
        func span(_ first: Range<Int>, _ second: Range<Int>) -> Range<Int> {
            min(first.lowerBound, second.lowerBound)..<max(first.upperBound, second.upperBound)
        }
        return Region(columns: span(columns, other.columns), rows: span(rows, other.rows))
    }

    package func offset(by shift: SIMD2<Int>) -> Region {
        Region(
            columns: columns.lowerBound + shift.x..<columns.upperBound + shift.x,
            rows: rows.lowerBound + shift.y..<rows.upperBound + shift.y)
    }

    /// An empty region stays so.
    package func outset(by margin: Int) -> Region {
        guard !isEmpty else { return .empty }
        return Region(
            columns: columns.lowerBound - margin..<columns.upperBound + margin,
            rows: rows.lowerBound - margin..<rows.upperBound + margin)
    }
}

extension Region {
    /// The pixels that `rect` touches.
    package init(_ rect: Rect) {
        let whole = rect.isNull ? Rect(.zero) : rect.integral
        func pixel(_ value: Double) -> Int { Int(value.clamped(to: -1e9...1e9)) }
        self.init(columns: pixel(whole.minX)..<pixel(whole.maxX), rows: pixel(whole.minY)..<pixel(whole.maxY))
    }
}

extension Region {
    /// The squares of `factor` pixels a side that the region touches.
    package func shrunk(by factor: Int) -> Region {
        guard !isEmpty else { return .empty }
        func square(_ place: Int) -> Int { (place < 0 ? place - factor + 1 : place) / factor }
        func squares(_ places: Range<Int>) -> Range<Int> {
            square(places.lowerBound)..<square(places.upperBound - 1) + 1
        }
        return Region(columns: squares(columns), rows: squares(rows))
    }

    /// The pixels of those squares.
    package func enlarged(by factor: Int) -> Region {
        Region(
            columns: columns.lowerBound * factor..<columns.upperBound * factor,
            rows: rows.lowerBound * factor..<rows.upperBound * factor)
    }
}

/// Finds the smallest region around some runs of pixels, which are added from the top down.
package struct RegionBuilder {
    package private(set) var left = Int.max
    /// Just past the rightmost pixel.
    package private(set) var right = 0
    private var top = Int.max
    private var bottom = 0

    package init() {}

    package var region: Region { top < bottom ? Region(columns: left..<right, rows: top..<bottom) : .empty }

    package mutating func add(left: Int, right: Int, inRow y: Int) {
        self.left = min(self.left, left)
        self.right = max(self.right, right)
        top = min(top, y)
        bottom = y + 1
    }
}

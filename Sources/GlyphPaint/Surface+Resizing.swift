import GlyphGraphics
import GlyphPixels
import GlyphSupport

extension Surface {
    /// Each pixel is the mean of a square. The squares are fixed to the frame, so the parts of a frame agree.
    func shrunk(by factor: Int) -> Surface {
        func square(_ place: Int) -> Int { Int((Double(place) / Double(factor)).rounded(.down)) }
        func squares(_ places: Range<Int>) -> Range<Int> {
            square(places.lowerBound)..<square(places.upperBound - 1) + 1
        }
        var small = Surface(Region(columns: squares(region.columns), rows: squares(region.rows)))
        let share = 1 / Float(factor * factor)
        for y in small.region.rows {
            for x in small.region.columns {
                let square = Region(
                    columns: x * factor..<(x + 1) * factor, rows: y * factor..<(y + 1) * factor)
                small.pixels[small.region.index(x, y)] = Pixel(channels: sum(of: square) * share)
            }
        }
        return small
    }

    /// The reverse of ``shrunk(by:)``, with colours that change in straight lines between those of `small`.
    mutating func replace(withEnlarged small: Surface, by factor: Int) {
        let columns = region.columns.map { Blend(at: $0, factor: factor, within: small.region.columns) }
        let firstColumn = small.region.columns.lowerBound
        for y in region.rows {
            let down = Blend(at: y, factor: factor, within: small.region.rows)
            let line = small.region.columns.map { x in
                down.mix(small[x, down.first].channels, small[x, down.second].channels)
            }
            let start = region.index(region.columns.lowerBound, y)
            for (offset, across) in columns.enumerated() {
                let color = across.mix(line[across.first - firstColumn], line[across.second - firstColumn])
                pixels[start + offset] = Pixel(channels: color)
            }
        }
    }

    private func sum(of area: Region) -> SIMD4<Float> {
        let area = area.intersection(region)
        var sum = SIMD4<Float>.zero
        for y in area.rows {
            for x in area.columns where self[x, y].bits != 0 { sum += self[x, y].channels }
        }
        return sum
    }
}

/// The two rows, or columns, of a small picture between which one of its enlargement lies.
private struct Blend {
    let first, second: Int
    private let shareOfSecond: Float

    init(at place: Int, factor: Int, within range: Range<Int>) {
        // A pixel's colour lies at its centre.
        let exact = (Double(place) + 0.5) / Double(factor) - 0.5
        let before = Int(exact.rounded(.down))
        first = max(before, range.lowerBound)
        second = min(before + 1, range.upperBound - 1)
        shareOfSecond = Float(exact - Double(before))
    }

    func mix(_ first: SIMD4<Float>, _ second: SIMD4<Float>) -> SIMD4<Float> {
        first + (second - first) * shareOfSecond
    }
}

extension Surface {

    /// The colour at any place, mixed from the four pixels around it. Outside the surface it is clear.
    func sample(at point: Point) -> SIMD4<Float> {
        // A pixel's colour lies at its centre.
        let left = (point.x - 0.5).rounded(.down)
        let top = (point.y - 0.5).rounded(.down)
        guard abs(left) < 1e9, abs(top) < 1e9 else { return .zero }
        let across = Float(point.x - 0.5 - left)
        let down = Float(point.y - 0.5 - top)
        func channels(_ dx: Int, _ dy: Int) -> SIMD4<Float> {
            let x = Int(left) + dx
            let y = Int(top) + dy
            guard region.columns.contains(x), region.rows.contains(y) else { return .zero }
            return self[x, y].channels
        }
        let upper = channels(0, 0) * (1 - across) + channels(1, 0) * across
        let lower = channels(0, 1) * (1 - across) + channels(1, 1) * across
        return upper * (1 - down) + lower * down
    }

    /// Draws `picture` in `area`. `map` takes a place here to a place in the picture.
    mutating func draw(_ picture: Surface, in area: Region, through map: Transform) {
        if let shift = map.shiftByWholePixels {
            let covered = Region(
                columns: -shift.x..<picture.region.columns.count - shift.x,
                rows: -shift.y..<picture.region.rows.count - shift.y)
            return paint(covered) { x, y in picture[x &+ shift.x, y &+ shift.y] }
        }
        // A picture that shrinks needs several samples for each pixel, or its edges sparkle.
        let shrinkage = max(Point(map.a, map.b).length, Point(map.c, map.d).length)
        let count = Int(shrinkage.clamped(to: 1...6).rounded())
        let offsets = (0..<count).map { (Double($0) + 0.5) / Double(count) }
        paint(area) { x, y in
            var sum = SIMD4<Float>.zero
            for dy in offsets {
                for dx in offsets {
                    sum += picture.sample(at: map.apply(to: Point(Double(x) + dx, Double(y) + dy)))
                }
            }
            return Pixel(channels: sum / Float(count * count))
        }
    }
}

extension Transform {
    /// `nil` if the transform does anything else.
    fileprivate var shiftByWholePixels: (x: Int, y: Int)? {
        let errors = [a - 1, b, c, d - 1, e - e.rounded(), f - f.rounded()]
        guard errors.allSatisfy({ abs($0) < 1e-6 }), abs(e) < 1e9, abs(f) < 1e9 else { return nil }
        return (Int(e.rounded()), Int(f.rounded()))
    }
}

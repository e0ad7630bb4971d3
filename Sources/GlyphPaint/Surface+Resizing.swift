import GlyphPixels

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

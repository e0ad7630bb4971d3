import GlyphPlatform

/// Pixels to draw on, covering one region of a frame.
struct Surface: Sendable {
    let region: Region
    var pixels: [Pixel]

    init(_ region: Region, filledWith pixel: Pixel = .clear) {
        (self.region, pixels) = (region, Array(repeating: pixel, count: region.area))
    }

    subscript(x: Int, y: Int) -> Pixel { pixels[region.index(x, y)] }

    /// Lays what `source` gives for each place in `area` over what is there.
    mutating func paint(_ area: Region, with source: (_ x: Int, _ y: Int) -> Pixel) {
        let (area, region) = (area.intersection(region), region)
        pixels.withUnsafeMutableBufferPointer { pixels in
            for y in area.rows {
                var (x, index) = (area.columns.lowerBound, region.index(area.columns.lowerBound, y))
                while x < area.columns.upperBound {
                    let pixel = source(x, y)
                    if pixel.bits != 0 { pixels[index] = pixel.over(pixels[index]) }
                    (x, index) = (x &+ 1, index &+ 1)
                }
            }
        }
    }

    /// Lays one colour through a coverage that lies within the surface. Most of all drawing is this.
    mutating func paint(_ coverage: Coverage, with color: Pixel) {
        let (area, region) = (coverage.region, region)
        pixels.withUnsafeMutableBufferPointer { pixels in
            coverage.levels.withUnsafeBufferPointer { levels in
                for y in area.rows {
                    let (from, to) = (
                        area.index(area.columns.lowerBound, y), region.index(area.columns.lowerBound, y)
                    )
                    // With no branch, the compiler does several pixels at once.
                    for x in 0..<area.columns.count {
                        pixels[to &+ x] = color.scaled(by: UInt32(levels[from &+ x])).over(pixels[to &+ x])
                    }
                }
            }
        }
    }

    /// The smallest region outside which this surface equals `other`, which has the same size.
    func changes(from other: Surface) -> Region {
        let width = region.columns.count
        var (left, right, top, bottom) = (width, 0, region.rows.count, 0)
        pixels.withUnsafeBufferPointer { mine in
            other.pixels.withUnsafeBufferPointer { theirs in
                guard let mine = mine.baseAddress, let theirs = theirs.baseAddress else { return }
                for y in 0..<region.rows.count {
                    let (a, b) = (mine + y * width, theirs + y * width)
                    guard memcmp(a, b, width * 4) != 0 else { continue }
                    var (first, last) = (0, width)
                    while first < left, a[first].bits == b[first].bits { first += 1 }
                    while last > right, a[last - 1].bits == b[last - 1].bits { last -= 1 }
                    (left, right, top, bottom) = (first, last, min(top, y), y + 1)
                }
            }
        }
        return bottom == 0
            ? .empty : Region(columns: left..<right, rows: top..<bottom)
    }
}

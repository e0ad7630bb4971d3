import GlyphPixels

/// How much of each pixel of a region a shape covers, from 0 to 255.
struct Coverage {
    let region: Region
    var levels: [UInt8]

    static let empty = Coverage(region: .empty, levels: [])

    subscript(x: Int, y: Int) -> UInt32 { UInt32(levels[region.index(x, y)]) }

    /// Takes in what another covers, whose region lies within this one's.
    mutating func add(_ other: Coverage) {
        for y in other.region.rows {
            for x in other.region.columns {
                let index = region.index(x, y)
                levels[index] = max(levels[index], UInt8(other[x, y]))
            }
        }
    }
}

extension Surface {
    /// Lays one colour through a coverage that lies within the surface. Drawing spends most of its time here.
    mutating func paint(_ coverage: Coverage, with color: Pixel) {
        let region = region
        let area = coverage.region
        pixels.withUnsafeMutableBufferPointer { pixels in
            coverage.levels.withUnsafeBufferPointer { levels in
                for y in area.rows {
                    let from = area.index(area.columns.lowerBound, y)
                    let to = region.index(area.columns.lowerBound, y)
                    // With no branch, the compiler does several pixels at once.
                    for x in 0..<area.columns.count {
                        pixels[to &+ x] = color.scaled(by: UInt32(levels[from &+ x])).over(pixels[to &+ x])
                    }
                }
            }
        }
    }

    /// Lays what `source` gives for each place in `area` over what is there.
    mutating func paint(_ area: Region, with source: (_ x: Int, _ y: Int) -> Pixel) {
        let region = region
        let area = area.intersection(region)
        pixels.withUnsafeMutableBufferPointer { pixels in
            for y in area.rows {
                var x = area.columns.lowerBound
                var index = region.index(x, y)
                while x < area.columns.upperBound {
                    let pixel = source(x, y)
                    if pixel.bits != 0 { pixels[index] = pixel.over(pixels[index]) }
                    x &+= 1
                    index &+= 1
                }
            }
        }
    }
}

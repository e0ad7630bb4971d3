import GlyphGraphics
import GlyphPlatform

/// Pixels to draw on, covering one region of a frame.
struct Surface: Sendable {
    private(set) var region: Region
    var pixels: [Pixel]

    init(_ region: Region, filledWith pixel: Pixel = .clear) {
        self.region = region
        pixels = Array(repeating: pixel, count: region.area)
    }

    init(_ grid: PixelGrid) {
        region = Region(columns: 0..<grid.width, rows: 0..<grid.height)
        pixels = grid.pixels.map { Pixel(straightBits: UInt32(littleEndian: $0)) }
    }

    subscript(x: Int, y: Int) -> Pixel { pixels[region.index(x, y)] }

    var isOpaque: Bool { pixels.reduce(UInt32.max) { $0 & $1.bits } >> 24 == 255 }

    /// - Parameter area: It lies within the surface.
    func cropped(to area: Region) -> Surface {
        guard area != region else { return self }
        var part = Surface(.empty)
        guard !area.isEmpty else { return part }
        part.region = area
        part.pixels.reserveCapacity(area.area)
        for y in area.rows {
            let start = region.index(area.columns.lowerBound, y)
            part.pixels += pixels[start..<start + area.columns.count]
        }
        return part
    }

    /// Replaces the pixels of an area with those of `other`. It lies within both.
    mutating func copy(_ area: Region, from other: Surface) {
        pixels.copy(area, from: other.pixels, covering: other.region, to: region)
    }

    /// The pixels of an area, with the alpha divided out, as files store them.
    func grid(of area: Region) -> PixelGrid {
        var grid = PixelGrid(width: area.columns.count, height: area.rows.count)
        for y in area.rows {
            let from = region.index(area.columns.lowerBound, y)
            let to = area.index(area.columns.lowerBound, y)
            for x in 0..<grid.width { grid.pixels[to &+ x] = pixels[from &+ x].straightBits.littleEndian }
        }
        return grid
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

    /// Mixes a layer into what is there.
    mutating func blend(_ layer: Surface, as mode: BlendMode) {
        let area = layer.region.intersection(region)
        for y in area.rows {
            for x in area.columns where layer[x, y] != .clear {
                pixels[region.index(x, y)] = mode.mix(layer[x, y], over: self[x, y])
            }
        }
    }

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

    /// The smallest region outside which this surface equals `other`, within which it lies.
    func changes(from other: Surface) -> Region {
        let width = region.columns.count
        let firstColumn = region.columns.lowerBound
        var changed = RegionBuilder()
        pixels.withUnsafeBufferPointer { mine in
            other.pixels.withUnsafeBufferPointer { theirs in
                guard !region.isEmpty, let mine = mine.baseAddress, let theirs = theirs.baseAddress else {
                    return
                }
                for y in region.rows {
                    let myRow = mine + region.index(firstColumn, y)
                    let theirRow = theirs + other.region.index(firstColumn, y)
                    guard memcmp(myRow, theirRow, width * MemoryLayout<Pixel>.stride) != 0 else { continue }

                    // Each search stops at the columns that are already known to have changed.
                    var left = 0
                    while left < changed.left, myRow[left].bits == theirRow[left].bits { left += 1 }
                    var right = width
                    while right > changed.right, myRow[right - 1].bits == theirRow[right - 1].bits {
                        right -= 1
                    }
                    changed.add(left: left, right: right, inRow: y)
                }
            }
        }
        let found = changed.region
        guard !found.isEmpty else { return .empty }
        return Region(
            columns: firstColumn + found.columns.lowerBound..<firstColumn + found.columns.upperBound,
            rows: found.rows)
    }
}

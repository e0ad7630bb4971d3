import GlyphGraphics
import GlyphPlatform

/// Pixels to draw on, covering one region of a frame.
@usableFromInline
package struct Surface: Sendable {
    @usableFromInline package private(set) var region: Region
    @usableFromInline package var pixels: [Pixel]

    package init(_ region: Region, filledWith pixel: Pixel = .clear) {
        self.region = region
        pixels = Array(repeating: pixel, count: region.area)
    }

    package init(_ grid: PixelGrid) {
        region = Region(columns: 0..<grid.width, rows: 0..<grid.height)
        pixels = grid.pixels.map { Pixel(straightBits: UInt32(littleEndian: $0)) }
    }

    @inlinable
    package subscript(x: Int, y: Int) -> Pixel { pixels[region.index(x, y)] }

    package var isOpaque: Bool { pixels.reduce(UInt32.max) { $0 & $1.bits } >> 24 == 255 }

    /// - Parameter area: It lies within the surface.
    package func cropped(to area: Region) -> Surface {
        guard area != region else { return self }
        var part = Surface(.empty)
        guard !area.isEmpty else { return part }
        part.region = area
        part.pixels.reserveCapacity(area.area)
        readRows(in: area) { _, row in
            part.pixels += UnsafeBufferPointer(start: row, count: area.columns.count)
        }
        return part
    }

    /// The same pixels in another place.
    package func offset(by shift: SIMD2<Int>) -> Surface {
        var moved = self
        moved.region = region.offset(by: shift)
        return moved
    }

    /// Calls `body` with the address of the first pixel of each row of an area, which lies within the surface.
    @inlinable @inline(__always)
    package func readRows(in area: Region, _ body: (_ y: Int, _ row: UnsafePointer<Pixel>) -> Void) {
        pixels.withUnsafeBufferPointer { pixels in
            guard let first = pixels.baseAddress, !area.isEmpty else { return }
            for y in area.rows { body(y, first + region.index(area.columns.lowerBound, y)) }
        }
    }

    /// Like ``readRows(in:_:)``, for a body that changes the pixels.
    @inlinable @inline(__always)
    package mutating func changeRows(
        in area: Region, _ body: (_ y: Int, _ row: UnsafeMutablePointer<Pixel>) -> Void
    ) {
        let region = region
        pixels.withUnsafeMutableBufferPointer { pixels in
            guard let first = pixels.baseAddress, !area.isEmpty else { return }
            for y in area.rows { body(y, first + region.index(area.columns.lowerBound, y)) }
        }
    }

    /// Replaces the pixels of an area with those of `other`. It lies within both.
    package mutating func copy(_ area: Region, from other: Surface) {
        pixels.copy(area, from: other.pixels, covering: other.region, to: region)
    }

    /// The pixels of an area, with the alpha divided out, as files store them.
    package func grid(of area: Region) -> PixelGrid {
        var grid = PixelGrid(width: area.columns.count, height: area.rows.count)
        for y in area.rows {
            let from = region.index(area.columns.lowerBound, y)
            let to = area.index(area.columns.lowerBound, y)
            for x in 0..<grid.width { grid.pixels[to &+ x] = pixels[from &+ x].straightBits.littleEndian }
        }
        return grid
    }

    /// The smallest region outside which this surface equals `other`, within which it lies.
    package func changes(from other: Surface) -> Region {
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

extension Array where Element: BitwiseCopyable {
    /// Copies the values for an area between two arrays that hold a value for each pixel of a region around it.
    @inlinable
    package mutating func copy(
        _ area: Region, from source: [Element], covering sourceRegion: Region, to region: Region
    ) {
        guard !area.isEmpty else { return }
        let width = area.columns.count
        for y in area.rows {
            let from = sourceRegion.index(area.columns.lowerBound, y)
            let to = region.index(area.columns.lowerBound, y)
            source[from..<from + width].withUnsafeBytes { row in
                withUnsafeMutableBufferPointer { values in
                    UnsafeMutableRawBufferPointer(
                        UnsafeMutableBufferPointer(rebasing: values[to..<to + width])
                    )
                    .copyMemory(from: row)
                }
            }
        }
    }
}

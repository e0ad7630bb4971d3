import GlyphPixels

/// Pixels side by side in one row.
struct Stretch {
    let y: Int
    var columns: Range<Int>

    var region: Region { Region(columns: columns, rows: y..<y + 1) }
}

extension Region {
    /// One for each row.
    var stretches: [Stretch] { rows.map { Stretch(y: $0, columns: columns) } }
}

extension [Stretch] {
    /// The smallest region around them all. They run from the top down.
    var region: Region {
        var builder = RegionBuilder()
        for stretch in self {
            builder.add(left: stretch.columns.lowerBound, right: stretch.columns.upperBound, inRow: stretch.y)
        }
        return builder.region
    }

    /// Adds columns to the last stretch if they start within `longestGap` of its end, or else as a new one.
    @inline(__always)
    mutating func add(_ columns: Range<Int>, inRow y: Int, longestGap: Int) {
        if let last, last.y == y, columns.lowerBound - last.columns.upperBound <= longestGap {
            self[count - 1].columns = last.columns.lowerBound..<columns.upperBound
        } else {
            append(Stretch(y: y, columns: columns))
        }
    }
}

/// The whole of a frame, kept up to date from the parts that a ``FramePipeline`` draws.
struct CurrentFrame {
    private(set) var surface = Surface(.empty)

    /// Moves on to the next frame. Returns stretches that hold each pixel which differs, and few others.
    mutating func update(with parts: [Surface]) -> [Stretch] {
        guard !surface.region.isEmpty else {
            // This is the first frame, which comes whole.
            surface = parts[0]
            return surface.region.stretches
        }
        var changes: [Stretch] = []
        for part in parts {
            let columns = part.region.columns
            part.pixels.withUnsafeBufferPointer { pixels in
                guard let pixels = pixels.baseAddress else { return }
                surface.changeRows(in: part.region) { y, row in
                    let new = pixels + part.region.index(columns.lowerBound, y)
                    var start = Self.firstDifference(of: new, from: row, in: 0..<columns.count)
                    while start < columns.count {
                        let end = Self.endOfDifference(of: new, from: row, in: start..<columns.count)
                        (row + start).update(from: new + start, count: end - start)
                        changes.append(
                            Stretch(y: y, columns: columns.lowerBound + start..<columns.lowerBound + end))
                        start = Self.firstDifference(of: new, from: row, in: end..<columns.count)
                    }
                }
            }
        }
        return changes
    }

    @inline(__always)
    private static func firstDifference(
        of new: UnsafePointer<Pixel>, from old: UnsafePointer<Pixel>, in range: Range<Int>
    )
        -> Int
    {
        var x = range.lowerBound
        while x &+ PixelBlock.count <= range.upperBound,
            PixelBlock(at: new + x).equals(PixelBlock(at: old + x))
        {
            x &+= PixelBlock.count
        }
        while x < range.upperBound, new[x].bits == old[x].bits { x &+= 1 }
        return x
    }

    /// The first pixel of the range differs. The difference ends where a whole block does not.
    @inline(__always)
    private static func endOfDifference(
        of new: UnsafePointer<Pixel>, from old: UnsafePointer<Pixel>, in range: Range<Int>
    )
        -> Int
    {
        var end = range.lowerBound &+ 1
        while end &+ PixelBlock.count <= range.upperBound,
            !PixelBlock(at: new + end).equals(PixelBlock(at: old + end))
        {
            end &+= PixelBlock.count
        }
        while new[end &- 1].bits == old[end &- 1].bits { end &-= 1 }
        return end
    }
}

/// The `glyf` table in WOFF2's transformed layout (section 5.1 of the specification).
struct GlyphTable {
    let glyphs: [Contours]
    /// Whether to mark the contours as overlapping, without which Apple's rasteriser leaves holes.
    let hasOverlaps: Bool

    /// An upper bound on the size of the plain table.
    var plainLength: Int { glyphs.reduce(0) { $0 + (15 + 2 * $1.loops.count + 5 * $1.pointCount) / 4 * 4 } }

    var transformed: Bytes {
        var (contourCounts, pointCounts, flags, coordinates) = (Bytes(), Bytes(), Bytes(), Bytes())
        for glyph in glyphs {
            contourCounts.short(glyph.loops.count)
            var pen = (x: 0, y: 0)
            for loop in glyph.loops {
                if loop.count < 253 {
                    pointCounts.byte(loop.count)
                } else {
                    pointCounts.byte(253, loop.count >> 8, loop.count)
                }
                for vertex in loop {
                    let flag = Self.encode(dx: vertex.x - pen.x, dy: vertex.y - pen.y, into: &coordinates)
                    flags.byte(vertex.isOnCurve ? flag : flag + 128)
                    pen = (vertex.x, vertex.y)
                }
            }
            if !glyph.loops.isEmpty { coordinates.byte(0) }  // No instructions.
        }
        // No glyph is a composite, and none has a bounding box that the reader cannot work out.
        let boxes = Bytes { $0.zeros((glyphs.count + 31) / 32 * 4) }
        let streams = [contourCounts, pointCounts, flags, coordinates, Bytes(), boxes, Bytes()]
        return Bytes { table in
            table.short(0, hasOverlaps ? 1 : 0, glyphs.count, 1)
            for stream in streams { table.long(stream.count) }
            for stream in streams { table.append(stream.values) }
            if hasOverlaps { table.append(repeatElement(0xFF, count: (glyphs.count + 7) / 8)) }
        }
    }

    /// Writes a step in the shortest triplet encoding (section 5.2), and returns the flag that names it.
    private static func encode(dx: Int, dy: Int, into bytes: inout Bytes) -> Int {
        let (x, y) = (abs(dx), abs(dy))
        let (right, up) = (dx >= 0 ? 1 : 0, dy >= 0 ? 1 : 0)
        let signs = right + 2 * up
        switch (x, y) {
        case (0, ..<1280):
            bytes.byte(y)
            return y / 256 * 2 + up
        case (..<1280, 0):
            bytes.byte(x)
            return 10 + x / 256 * 2 + right
        case (1...64, 1...64):
            bytes.byte((x - 1) % 16 * 16 + (y - 1) % 16)
            return 20 + (x - 1) / 16 * 16 + (y - 1) / 16 * 4 + signs
        case (1...768, 1...768):
            bytes.byte(x - 1, y - 1)
            return 84 + (x - 1) / 256 * 12 + (y - 1) / 256 * 4 + signs
        case (..<4096, ..<4096):
            bytes.byte(x / 16, x % 16 * 16 + y / 256, y)
            return 120 + signs
        default:
            bytes.short(x, y)
            return 124 + signs
        }
    }
}

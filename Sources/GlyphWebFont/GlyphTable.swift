/// The `glyf` table in WOFF2's transformed layout (section 5.1 of the specification).
struct GlyphTable {
    let glyphs: [Contours]
    /// Whether to mark the contours as overlapping, without which Apple's rasteriser leaves holes.
    let hasOverlaps: Bool

    /// The flag bit of a control point.
    private static let offCurveFlag = 0x80
    /// In WOFF2's 255UInt16 encoding, the code that says a 16-bit number follows. Smaller numbers stand for themselves.
    private static let wordCode = 253

    /// An upper bound on the size of the plain table.
    var plainLength: Int {
        glyphs.reduce(0) { length, glyph in
            // A header and an instruction count; an end for each contour; a flag and two coordinates for each point.
            length + (12 + 2 * glyph.loops.count + 5 * glyph.pointCount).paddedToFour
        }
    }

    var transformed: Bytes {
        let streams = streams
        return Bytes { table in
            table.short(0)  // reserved
            table.short(hasOverlaps ? 1 : 0)  // optionFlags
            table.short(glyphs.count)
            table.short(1)  // indexFormat: long `loca` offsets
            for stream in streams { table.long(stream.count) }
            for stream in streams { table.append(stream.values) }
            if hasOverlaps {
                // One bit for each glyph.
                table.append(repeatElement(0xFF, count: (glyphs.count + 7) / 8))
            }
        }
    }

    private var streams: [Bytes] {
        var contourCounts = Bytes()
        var pointCounts = Bytes()
        var flags = Bytes()
        var coordinates = Bytes()
        for glyph in glyphs {
            contourCounts.short(glyph.loops.count)
            var previous = Contours.Vertex(x: 0, y: 0, isOnCurve: true)
            for loop in glyph.loops {
                Self.write(count: loop.count, into: &pointCounts)
                for vertex in loop {
                    let flag = Self.write(
                        dx: vertex.x - previous.x, dy: vertex.y - previous.y, into: &coordinates)
                    flags.byte(vertex.isOnCurve ? flag : flag + Self.offCurveFlag)
                    previous = vertex
                }
            }
            if !glyph.loops.isEmpty { coordinates.byte(0) }  // instructionLength
        }
        let composites = Bytes()
        let instructions = Bytes()
        // One clear bit for each glyph, in 32-bit words, tells the reader to work out its bounding box.
        let boxes = Bytes { $0.zeros((glyphs.count + 31) / 32 * 4) }
        return [contourCounts, pointCounts, flags, coordinates, composites, boxes, instructions]
    }

    private static func write(count: Int, into bytes: inout Bytes) {
        if count < wordCode {
            bytes.byte(count)
        } else {
            bytes.byte(wordCode)
            bytes.short(count)
        }
    }

    /// Writes a step in the shortest triplet encoding, and returns the flag that names it.
    ///
    /// The flag is a row of the table in section 5.2. It holds the signs, and the high bits that the bytes lack.
    private static func write(dx: Int, dy: Int, into bytes: inout Bytes) -> Int {
        let x = abs(dx)
        let y = abs(dy)
        let right = dx >= 0 ? 1 : 0
        let up = dy >= 0 ? 1 : 0
        let signs = right + 2 * up
        switch (x, y) {
        case (0, ..<1280):  // Rows 0 to 9: 8 bits of y.
            bytes.byte(y)
            return y / 256 * 2 + up
        case (..<1280, 0):  // Rows 10 to 19: 8 bits of x.
            bytes.byte(x)
            return 10 + x / 256 * 2 + right
        case (1...64, 1...64):  // Rows 20 to 83: 4 bits of each.
            bytes.byte((x - 1) % 16 * 16 + (y - 1) % 16)
            return 20 + (x - 1) / 16 * 16 + (y - 1) / 16 * 4 + signs
        case (1...768, 1...768):  // Rows 84 to 119: 8 bits of each.
            bytes.byte(x - 1)
            bytes.byte(y - 1)
            return 84 + (x - 1) / 256 * 12 + (y - 1) / 256 * 4 + signs
        case (..<4096, ..<4096):  // Rows 120 to 123: 12 bits of each.
            bytes.byte(x / 16)
            bytes.byte(x % 16 * 16 + y / 256)
            bytes.byte(y)
            return 120 + signs
        default:  // Rows 124 to 127: 16 bits of each.
            bytes.short(x)
            bytes.short(y)
            return 124 + signs
        }
    }
}

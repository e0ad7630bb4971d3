import GlyphGraphics

/// What moves as one: a character as a reader sees it, or letters that join, or a word or a line.
package struct Cluster: Sendable {
    package var text: String
    /// The shaped advance by the line box.
    package var box: Rect
    package var baseline: Double
    /// The index of the cluster's line in its layout.
    package let line: Int
    /// Only glyphs with ink.
    package var glyphs: [PlacedGlyph]
    package var isRightToLeft = false
    /// Whether this is a space at the end of its line, which lies outside the line's box.
    package var hangs = false

    package init(text: String, box: Rect, baseline: Double, line: Int, glyphs: [PlacedGlyph]) {
        (self.text, self.box, self.baseline, self.line, self.glyphs) = (text, box, baseline, line, glyphs)
    }

    /// The left end of the cluster's baseline.
    package var origin: Point { Point(box.minX, baseline) }

    package var inkBounds: Rect { glyphs.union { $0.glyph.bounds.offset(by: $0.origin) } }

    /// Takes in the cluster that follows on the same line.
    package mutating func absorb(_ next: Cluster) {
        text += next.text
        box = box.union(next.box)
        glyphs += next.glyphs
    }

    package mutating func move(by shift: Point) {
        box = box.offset(by: shift)
        baseline += shift.y
        for index in glyphs.indices { glyphs[index].origin = glyphs[index].origin + shift }
    }
}

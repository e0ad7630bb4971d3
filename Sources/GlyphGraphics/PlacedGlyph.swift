/// A glyph at a place in a text.
package struct PlacedGlyph: Sendable {
    package let glyph: Glyph
    package var origin: Point

    package init(_ glyph: Glyph, at origin: Point) {
        self.glyph = glyph
        self.origin = origin
    }

    /// The glyph's ink where it stands.
    package var bounds: Rect { glyph.bounds.offset(by: origin) }
}

/// One glyph of one font at one size, complete: an exporter never opens a font.
///
/// Lengths are in px from the glyph's origin on the baseline, y down. Equal glyphs are one object.
package final class Glyph: Sendable {
    package enum Artwork: Sendable {
        case outline(Outline)
        /// Outlines to paint from the bottom up.
        case layers([Layer])
        case bitmap(png: [UInt8], frame: Rect)
        /// A drawing that is no part of any font, such as a caret.
        case shape(Outline)
    }

    package struct Layer: Sendable {
        package let outline: Outline
        /// `nil` takes the colour of the text.
        package let color: RGBA?

        package init(outline: Outline, color: RGBA?) { (self.outline, self.color) = (outline, color) }
    }

    /// What the glyphs of one font at one size have in common.
    package struct Metrics: Sendable {
        package let size, ascent, descent, lineGap: Double
        /// The grid on which the font was drawn.
        package let unitsPerEm: Int
        /// Whether contours may overlap, as those of variable fonts do.
        package let hasOverlaps: Bool

        package init(
            size: Double, ascent: Double, descent: Double, lineGap: Double, unitsPerEm: Int, hasOverlaps: Bool
        ) {
            (self.size, self.ascent, self.descent, self.lineGap) = (size, ascent, descent, lineGap)
            (self.unitsPerEm, self.hasOverlaps) = (unitsPerEm, hasOverlaps)
        }
    }

    package let artwork: Artwork
    /// The character that the glyph stands for, if it stands for exactly one.
    package let character: Unicode.Scalar?
    package let advance: Double
    package let metrics: Metrics
    /// Null for a glyph with no ink.
    package let bounds: Rect

    package init(_ artwork: Artwork, character: Unicode.Scalar?, advance: Double, metrics: Metrics) {
        (self.artwork, self.character, self.advance, self.metrics) = (artwork, character, advance, metrics)
        switch artwork {
        case .outline(let outline), .shape(let outline): bounds = outline.bounds
        case .layers(let layers): bounds = layers.union(of: \.outline.bounds)
        case .bitmap(_, let frame): bounds = frame
        }
    }

    /// A drawing to go with text of `size`.
    package convenience init(shape: Outline, size: Double) {
        let metrics = Metrics(
            size: size, ascent: 0, descent: 0, lineGap: 0, unitsPerEm: 1000, hasOverlaps: false)
        self.init(.shape(shape), character: nil, advance: 0, metrics: metrics)
    }

    /// The outline that takes the text's paint; `nil` if the glyph brings its own colours.
    package var outline: Outline? {
        switch artwork {
        case .outline(let outline), .shape(let outline): outline
        case .layers, .bitmap: nil
        }
    }

    package var isColored: Bool { outline == nil }
}

extension Glyph: Hashable {
    package static func == (a: Glyph, b: Glyph) -> Bool { a === b }
    package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

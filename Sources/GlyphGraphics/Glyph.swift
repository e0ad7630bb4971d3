import GlyphSupport

/// One glyph of one font at one size. It has all that it takes to draw it, so an exporter never opens a font.
///
/// Lengths are in px from the glyph's origin on the baseline, y down. Equal glyphs are one object.
package final class Glyph: Sendable, HashableByIdentity {
    package enum Artwork: Sendable {
        case outline(Outline)
        case painting(Painting)
        case bitmap(Bitmap)
    }

    /// What the glyphs of one font at one size have in common.
    package struct Metrics: Sendable {
        package let size, ascent, descent, lineGap: Double
        /// The grid on which the font was drawn.
        package let unitsPerEm: Int
        /// Whether contours may overlap, as those of variable fonts do.
        package let hasOverlaps: Bool
        /// None unless the font is variable.
        package var axes: [FontAxis] = []

        package init(
            size: Double, ascent: Double, descent: Double, lineGap: Double, unitsPerEm: Int, hasOverlaps: Bool
        ) {
            self.size = size
            self.ascent = ascent
            self.descent = descent
            self.lineGap = lineGap
            self.unitsPerEm = unitsPerEm
            self.hasOverlaps = hasOverlaps
        }
    }

    package let artwork: Artwork
    /// The character that the glyph stands for, if it stands for exactly one.
    package let character: Unicode.Scalar?
    package let advance: Double
    package let metrics: Metrics
    package let licence: FontLicence
    /// Set if the glyph changes its shape as it plays.
    package let variation: GlyphVariation?
    /// Around all the shapes that it takes. Null for a glyph with no ink.
    package let bounds: Rect

    package init(
        _ artwork: Artwork, character: Unicode.Scalar?, advance: Double, metrics: Metrics,
        licence: FontLicence = FontLicence(), variation: GlyphVariation? = nil
    ) {
        self.artwork = artwork
        self.character = character
        self.advance = advance
        self.metrics = metrics
        self.licence = licence
        self.variation = variation
        switch artwork {
        case .outline(let outline): bounds = variation?.masters.union(of: \.bounds) ?? outline.bounds
        case .painting(let painting): bounds = painting.bounds
        case .bitmap(let bitmap): bounds = bitmap.frame
        }
    }

    /// The outline that takes the text's paint; `nil` if the glyph brings its own colours.
    package var outline: Outline? {
        if case .outline(let outline) = artwork { outline } else { nil }
    }

    package var isColored: Bool { outline == nil }

    /// A glyph of the same font, for the same character, with another shape.
    package func reshaped(to outline: Outline, variation: GlyphVariation? = nil) -> Glyph {
        Glyph(
            .outline(outline), character: character, advance: advance, metrics: metrics, licence: licence,
            variation: variation)
    }
}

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

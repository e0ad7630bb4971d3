import GlyphSupport

/// How an SVG draws its glyphs.
@nonexhaustive
public enum GlyphForm: String, NamedChoice {
    /// One `<text>` for each glyph, in an embedded font.
    case text
    /// Paths, for places that drop embedded fonts.
    case outlines
}

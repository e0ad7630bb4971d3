import GlyphGraphics

/// The smallest piece of a line that can move alone, before it has a place: one grapheme, or several that share a glyph.
struct ShapedCluster {
    /// Indices of graphemes in the paragraph.
    var graphemes: Range<Int>
    var advance = 0.0
    /// Glyphs with ink, placed from the cluster's left end on the baseline.
    var glyphs: [PlacedGlyph] = []
    /// Whether the cluster is drawn joined to the one before it.
    var isJoined = false
}

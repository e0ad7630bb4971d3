import GlyphSupport

/// The HTML element that holds a heading of real text.
@nonexhaustive
public enum TextTag: String, NamedChoice {
    /// Text within a line, or within a heading of the page's own.
    case span
    /// A heading of one of the six levels.
    case h1, h2, h3, h4, h5, h6
    /// A paragraph.
    case p
    /// A block with no meaning of its own.
    case div
}

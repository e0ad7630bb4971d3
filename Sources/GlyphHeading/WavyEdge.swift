import GlyphSupport

/// The sides of a background that are moving waves, as on the header or the footer of a README.
@nonexhaustive
public enum WavyEdge: String, NamedChoice {
    /// All sides are straight.
    case none
    /// The top, as on a footer.
    case top
    /// The bottom, as on a header.
    case bottom
    /// The top and the bottom.
    case both
}

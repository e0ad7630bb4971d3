import GlyphSupport

/// How text is fitted to a fixed canvas.
@nonexhaustive
public enum Fit: String, NamedChoice {
    /// It keeps its lines and its size, and shrinks only if it must.
    case shrink
    /// It wraps and grows, or shrinks, until it fills the canvas. Rows keep their sizes relative to each other.
    case fill
}

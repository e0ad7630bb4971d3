import GlyphSupport

/// A kind of file that a heading can be written as.
@nonexhaustive
public enum Format: String, NamedChoice {
    /// An SVG file.
    case svg
    /// An HTML fragment with inline SVG.
    case html
    /// An animated GIF, which is opaque: white, unless the style has a background.
    case gif
    /// An animated PNG.
    case apng
    /// A still PNG.
    case png

    package var isRaster: Bool { self != .svg && self != .html }
}

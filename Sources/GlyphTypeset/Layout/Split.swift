import GlyphSupport

/// The unit of text that moves as one.
@nonexhaustive
public enum Split: String, NamedChoice {
    /// Each character as a reader sees it; but letters that join, as in Arabic, stay together.
    case auto
    /// Each character as a reader sees it, even where letters join.
    case cluster
    /// Each word.
    case word
    /// Each line.
    case line
}

import GlyphSupport

/// Where an SVG is meant to be shown, which decides what can work in it.
@nonexhaustive
public enum Destination: String, NamedChoice {
    /// An `<img>`, where scripts, triggers and outside files do not work.
    case img
    /// Pasted into a page, where those work, but its names can clash with the page's.
    case inline
    /// A README on GitHub, which shows it in an `<img>`.
    case github
    /// An email, where SVG does not belong.
    case email
}

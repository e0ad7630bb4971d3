import GlyphSupport

/// Where an SVG is meant to be shown, which decides what can work in it.
@nonexhaustive
public enum Destination: String, NamedChoice {
    /// An `<img>`, where scripts, triggers and outside files are dead.
    case img
    /// Pasted into a page, where those work and names can clash.
    case inline
    /// A README on GitHub, which shows it in an `<img>`.
    case github
    /// An email, where SVG does not belong.
    case email
}

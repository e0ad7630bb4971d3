import GlyphBase

/// Where an SVG is meant to be shown, which decides what can work in it.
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

/// One thing that is wrong with an SVG.
public struct Finding: Hashable, Sendable {
    /// How bad a finding is.
    public enum Severity: String, Sendable {
        /// Browsers refuse it, or silently do not play it.
        case error
        /// It plays, but harms someone or fails somewhere.
        case warning
    }

    /// The stable name of the rule.
    public let rule: String
    /// How bad it is.
    public let severity: Severity
    /// What is wrong, and what a viewer would see.
    public let message: String
    /// How to fix it.
    public let hint: String
    /// Where the faulty element or declaration starts.
    public let location: SourceLocation
    /// The source around that place, safe to print, and how many characters of it come before the place.
    package let excerpt: String
    package let excerptColumn: Int
}

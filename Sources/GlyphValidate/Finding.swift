import GlyphSupport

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
    /// Whether it has exactly one right answer, which ``Validator/fix(bytes:file:)`` gives it.
    public let isFixable: Bool
    /// The same for findings of one rule that have the same kind of fault.
    package let cause: String
    /// The source around that place, safe to print.
    package let excerpt: String
    /// How many characters of the excerpt come before the place.
    package let excerptColumn: Int
    /// The scalars of the faulty tag or declaration, as far as they are on its first line.
    package let length: Int

    package var json: JSON {
        [
            "file": JSON(location.file), "line": JSON(location.line), "column": JSON(location.column),
            "severity": JSON(severity.rawValue), "rule": JSON(rule), "message": JSON(message),
            "hint": JSON(hint), "fixable": .bool(isFixable),
        ]
    }
}

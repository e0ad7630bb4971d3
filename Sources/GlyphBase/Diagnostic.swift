/// An error or a warning: what is wrong, where, and what to do about it.
public struct Diagnostic: Error, Hashable, Sendable {
    /// What is wrong.
    public var message: String
    /// What to do about it.
    public var hint: String?
    /// The place in a file that caused it.
    public var location: SourceLocation?

    package init(_ message: String, hint: String? = nil, at location: SourceLocation? = nil) {
        self.message = message
        self.hint = hint
        self.location = location
    }

    /// The diagnostic, placed at `location` unless it has a place already.
    package func located(at location: SourceLocation?) -> Diagnostic {
        Diagnostic(message, hint: hint, at: self.location ?? location)
    }
}

extension Diagnostic: CustomStringConvertible {
    /// The place, the message and the hint, on one line.
    public var description: String {
        (location.map { "\($0): " } ?? "") + message + (hint.map { "; " + $0 } ?? "")
    }
}

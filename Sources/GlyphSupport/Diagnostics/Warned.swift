/// A result, with the warnings that came up while it was made.
public struct Warned<Output> {
    /// The result.
    public var output: Output
    /// What a person should know about it.
    public var warnings: [Diagnostic]

    package init(_ output: Output, warnings: [Diagnostic] = []) {
        self.output = output
        self.warnings = warnings
    }
}

extension Warned: Sendable where Output: Sendable {}

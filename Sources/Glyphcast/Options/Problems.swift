/// Everything that is wrong with some settings, so that one run reports it all.
package struct Problems: Error {
    package private(set) var diagnostics: [Diagnostic] = []
    /// Whether a command line is at fault, and not a file or the work itself.
    package private(set) var isUsage = false

    package init() {}

    package init(_ diagnostic: Diagnostic, isUsage: Bool = false) { add(diagnostic, isUsage: isUsage) }

    package mutating func add(_ diagnostic: Diagnostic, isUsage: Bool = false) {
        diagnostics.append(diagnostic.blamingCurlyQuotes)
        self.isUsage = self.isUsage || isUsage
    }

    package mutating func add(contentsOf other: Problems) {
        for diagnostic in other.diagnostics { add(diagnostic, isUsage: other.isUsage) }
    }

    /// Runs `body`, and notes what it throws. A diagnostic with no place of its own is put at `location`.
    @discardableResult
    package mutating func attempt<Result>(
        at location: SourceLocation? = nil, isUsage: Bool = false, _ body: () throws -> Result
    ) -> Result? {
        do {
            return try body()
        } catch let problems as Problems {
            for diagnostic in problems.diagnostics {
                add(diagnostic.located(at: location), isUsage: problems.isUsage)
            }
        } catch {
            add((error as? Diagnostic ?? Diagnostic("\(error)")).located(at: location), isUsage: isUsage)
        }
        return nil
    }

    /// Runs `body`, and blames `setting` for what it throws.
    @discardableResult
    package mutating func attempt<Result>(_ setting: Setting, _ body: () throws -> Result) -> Result? {
        attempt(at: setting.valueLocation, isUsage: setting.location == nil, body)
    }

    /// The value that `read` finds in a setting; `nil` if there is no such setting, or it is at fault.
    package mutating func read<Value>(_ setting: Setting?, with read: (Setting) throws -> Value) -> Value? {
        setting.flatMap { setting in attempt(setting) { try read(setting) } }
    }

    /// Throws the problems if there are any: each once, and in the order of their lines.
    package func check() throws(Problems) {
        guard !diagnostics.isEmpty else { return }
        var tidy = self
        tidy.diagnostics = diagnostics.inReadingOrder
        throw tidy
    }
}

/// Everything that is wrong with some settings, so that one run reports it all.
package struct DiagnosticList: Error {
    package private(set) var diagnostics: [Diagnostic] = []
    /// Whether a command line is at fault, and not a file or the work itself.
    package private(set) var isUsage = false

    package init() {}

    package init(_ diagnostic: Diagnostic, isUsage: Bool = false) { add(diagnostic, isUsage: isUsage) }

    package mutating func add(_ diagnostic: Diagnostic, isUsage: Bool = false) {
        diagnostics.append(diagnostic.blamingCurlyQuotes)
        self.isUsage = self.isUsage || isUsage
    }

    package mutating func add(contentsOf other: DiagnosticList) {
        for diagnostic in other.diagnostics { add(diagnostic, isUsage: other.isUsage) }
    }

    /// Runs `body`, and notes what it throws. A diagnostic with no place of its own is put at `location`.
    @discardableResult
    package mutating func attempt<Result>(
        at location: SourceLocation? = nil, isUsage: Bool = false, _ body: () throws -> Result
    ) -> Result? {
        do {
            return try body()
        } catch let problems as DiagnosticList {
            for diagnostic in problems.diagnostics {
                add(diagnostic.located(at: location), isUsage: problems.isUsage)
            }
        } catch {
            let diagnostic = error as? Diagnostic ?? Diagnostic("\(error)")
            add(diagnostic.located(at: location), isUsage: isUsage)
        }
        return nil
    }

    /// Throws the problems if there are any: each once, and in the order of their lines.
    package func check() throws(DiagnosticList) {
        guard !diagnostics.isEmpty else { return }
        var sorted = self
        sorted.diagnostics = diagnostics.inReadingOrder
        throw sorted
    }
}

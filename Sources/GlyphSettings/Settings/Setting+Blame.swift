import GlyphSupport

// Ties an error to the setting that caused it.
extension Setting {
    /// Runs `body`, and places what it throws at this setting's value.
    package func located<Result>(_ body: () throws -> Result) throws -> Result {
        do {
            return try body()
        } catch let diagnostic as Diagnostic {
            throw diagnostic.located(at: valueLocation)
        }
    }

    /// Runs `body`. If it throws a message that does not name this setting, puts the name before the message.
    func namedInErrors<Result>(_ body: () throws -> Result) throws -> Result {
        do {
            return try body()
        } catch var diagnostic as Diagnostic {
            let words = diagnostic.message.split(separator: " ")
            let isNamed = words.contains { $0 == name || $0 == spelling }
            if !isNamed { diagnostic.message = "\(spelling): \(diagnostic.message)" }
            throw diagnostic
        }
    }
}

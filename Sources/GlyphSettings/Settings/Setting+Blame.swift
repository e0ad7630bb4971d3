import GlyphSupport

// Ties an error to the setting that caused it.
extension Setting {
    /// Runs `body`, and places what it throws at this setting's value.
    package func located<Result>(_ body: () throws -> Result) throws -> Result {
        do {
            return try body()
        } catch var diagnostic as Diagnostic {
            diagnostic.offendingText = diagnostic.offendingText ?? (try? text())
            throw diagnostic.located(at: valueLocation)
        }
    }

    /// Runs `body`. Unless an error is about this setting by name, puts the name before its message.
    func namedInErrors<Result>(_ body: () throws -> Result) throws -> Result {
        do {
            return try body()
        } catch var diagnostic as Diagnostic {
            if diagnostic.option != name { diagnostic.message = "\(spelling): \(diagnostic.message)" }
            diagnostic.offendingText = diagnostic.offendingText ?? (try? text())
            throw diagnostic
        }
    }
}

extension DiagnosticList {
    /// Runs `body`, and blames `setting` for what it throws.
    @discardableResult
    package mutating func attempt<Result>(_ setting: Setting, _ body: () throws -> Result) -> Result? {
        attempt(at: setting.valueLocation, isUsage: !setting.isFromFile) {
            do {
                return try body()
            } catch var diagnostic as Diagnostic {
                diagnostic.option = setting.name
                throw diagnostic
            }
        }
    }

    /// The value that `read` finds in a setting; `nil` if there is no such setting, or it is at fault.
    package mutating func read<Value>(_ setting: Setting?, with read: (Setting) throws -> Value) -> Value? {
        guard let setting else { return nil }
        return attempt(setting) { try read(setting) }
    }
}

import GlyphSupport

extension DiagnosticList {
    /// Runs `body`, and blames `setting` for what it throws.
    @discardableResult
    package mutating func attempt<Result>(_ setting: Setting, _ body: () throws -> Result) -> Result? {
        attempt(at: setting.valueLocation, isUsage: !setting.isFromFile, body)
    }

    /// The value that `read` finds in a setting; `nil` if there is no such setting, or it is at fault.
    package mutating func read<Value>(_ setting: Setting?, with read: (Setting) throws -> Value) -> Value? {
        guard let setting else { return nil }
        return attempt(setting) { try read(setting) }
    }
}

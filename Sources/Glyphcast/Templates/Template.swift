/// A named set of options.
package struct Template: Sendable {
    package let name: String
    package let summary: String
    package let settings: [Setting]

    init(name: String, file: VersionedFile) throws(Diagnostic) {
        if let nested = file.settings["template"] {
            throw Diagnostic(
                "a template cannot name another", hint: "copy its options in", at: nested.location)
        }
        self.name = name
        summary = try file.settings["summary"]?.text() ?? ""
        settings = file.settings.filter { $0.name != "summary" }
    }
}

extension Heading {
    /// A heading in the look of a built-in template, or of a template file.
    public init(_ texts: String..., template: String) throws(Diagnostic) {
        do {
            var recipe = try Recipe([Setting("template", .arguments([template]))])
            if !texts.isEmpty { recipe.setTexts(texts) }
            self = recipe.heading
        } catch {
            throw error.diagnostics[0]
        }
    }
}

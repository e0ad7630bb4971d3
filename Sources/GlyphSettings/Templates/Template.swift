import GlyphSupport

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

import GlyphEffects
import GlyphExport
import GlyphHeading
import GlyphSettings
import GlyphSupport

extension Heading {
    /// A heading in the look of a built-in template, or of a template file. With no text, it has the template's own.
    public init(_ texts: String..., template: String) throws(Diagnostic) {
        try self.init(texts, template: template)
    }

    /// A heading in the look of a template, with the texts for its steps or its rows.
    public init(_ texts: [String], template: String) throws(Diagnostic) {
        let catalog = Catalog()
        let choice = Setting("template", .arguments([template]))
        self = try RenderRequest(checking: [choice], texts: texts, catalog: catalog).heading
        fileWarnings = catalog.warnings
    }

    /// A heading with any options, as the command spells them. Those of the file are for ``Export/init(_:options:)``.
    ///
    /// ```swift
    /// try Heading(["Hello"], options: ["effect": "wave", "size": "48"])
    /// ```
    public init(_ texts: [String], options: KeyValuePairs<String, String>) throws(Diagnostic) {
        let catalog = Catalog()
        self = try RenderRequest(checking: settings(from: options), texts: texts, catalog: catalog).heading
        fileWarnings = catalog.warnings
    }

    /// A heading with one sentence, written in markup. Its entrance, effect and exit are those of the whole text.
    public init(
        markup: String, entrance: Effect? = nil, effect: Effect = .none, exit: Effect? = nil,
        style: Style = Style()
    ) throws(Diagnostic) {
        let catalog = Catalog()
        let sentence = try MarkupReader.phrase(from: markup, catalog: catalog)
        self.init(entrance: entrance, effect: effect, exit: exit, style: style) { sentence }
        fileWarnings = catalog.warnings
    }
}

extension Export {
    /// Settings for one format, as the command spells them, such as `["fps": "30"]`.
    public init(_ format: Format, options: KeyValuePairs<String, String>) throws(Diagnostic) {
        self = try RenderRequest(checking: settings(from: options), catalog: Catalog()).export
        self.format = format
    }
}

extension Phrase {
    /// The phrase that a text with tags describes, as in `Build <b>faster</b>`.
    public init(markup: String) throws(Diagnostic) {
        self = try MarkupReader.phrase(from: markup, catalog: Catalog())
    }
}

extension Effect {
    /// A built-in effect by name, or the effect file at a path, with parameters as the command spells them.
    public init(named name: String, parameters: [String: String] = [:]) throws(Diagnostic) {
        var settings = [Setting("effect", .arguments([name]))]
        if !parameters.isEmpty {
            let assignments = parameters.map { parameter, value in "\(parameter)=\(value)" }
            settings.append(Setting("set", .arguments(assignments.sorted())))
        }
        let catalog = Catalog()
        self = try RenderRequest(checking: settings, catalog: catalog).heading.effect
        fileWarnings = catalog.warnings
    }
}

extension RenderRequest {
    /// Throws the first problem, as the public interface has only one type of error.
    fileprivate init(checking settings: [Setting], texts: [String] = [], catalog: Catalog) throws(Diagnostic)
    {
        do {
            try self.init(settings, texts: texts, catalog: catalog)
        } catch {
            throw error.diagnostics[0]
        }
    }
}

/// A name that is given again gathers its values.
private func settings(from options: KeyValuePairs<String, String>) -> [Setting] {
    options.map(\.key).uniqued { $0 }.map { name in
        Setting(name, .arguments(options.filter { $0.key == name }.map(\.value)))
    }
}

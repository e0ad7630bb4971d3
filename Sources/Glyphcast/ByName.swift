import GlyphEffects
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
        var request = try RenderRequest(checking: [choice], catalog: catalog)
        if !texts.isEmpty { request.setTexts(texts) }
        self = request.heading
        fileWarnings = catalog.warnings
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
    fileprivate init(checking settings: [Setting], catalog: Catalog) throws(Diagnostic) {
        do {
            try self.init(settings, catalog: catalog)
        } catch {
            throw error.diagnostics[0]
        }
    }
}

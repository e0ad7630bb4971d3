import GlyphFiles
import Synchronization

/// Finds effects and templates by name or by path. Each is read once, and only when it is asked for.
package final class Catalog: Sendable {
    private let loadedTemplates = Mutex<[String: Template]>([:])

    package init() {}

    /// Every built-in effect.
    package var effects: [EffectDefinition] { EffectDefinition.builtIn }

    package static var templateNames: [String] { EmbeddedFile.yaml(in: "").map(\.name) }

    func effect(_ setting: Setting) throws(Diagnostic) -> EffectDefinition {
        let name = try setting.text()
        guard let effect = effects.first(where: { $0.name == name.trimmed.lowercased() }) else {
            throw .unknown("effect", name, among: effects.map(\.name))
        }
        return effect
    }

    package func template(_ setting: Setting) throws -> Template {
        let name = try setting.text()
        let key = Self.isPath(name) ? setting.path(name) : name.trimmed.lowercased()
        if let template = loadedTemplates.withLock({ $0[key] }) { return template }
        let template = try Self.load(
            key, isPath: Self.isPath(name), kind: "template", folder: "", Template.init)
        guard let template else { throw Diagnostic.unknown("template", name, among: Self.templateNames) }
        loadedTemplates.withLock { $0[key] = template }
        return template
    }

    private static func isPath(_ name: String) -> Bool {
        name.contains("/") || ["yaml", "yml", "json"].contains(Path.fileExtension(of: name))
    }

    /// Reads a user's file, or a built-in one from `folder`; `nil` if there is no such built-in.
    private static func load<Item>(
        _ key: String, isPath: Bool, kind: String, folder: String,
        _ make: (String, VersionedFile) throws -> Item
    ) throws -> Item? {
        do {
            if isPath { return try make(Path.name(of: key), VersionedFile(path: key, kind: kind)) }
            guard let file = EmbeddedFile.yaml(in: folder).first(where: { $0.name == key })?.file else {
                return nil
            }
            return try make(key, VersionedFile(bytes: Array(file.text.utf8), path: file.path, kind: kind))
        } catch let diagnostic as Diagnostic {
            // A faulty file is no fault of the command line that names it.
            throw Problems(diagnostic)
        }
    }
}

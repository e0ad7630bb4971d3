import GlyphFiles
import Synchronization

/// Finds effects and templates by name or by path. Each is read once, and only when it is asked for.
package final class Catalog: Sendable {
    private let loadedTemplates = Mutex<[String: Result<Template, Problems>]>([:])
    private let loadedEffects = Mutex<[String: Result<EffectDefinition, Problems>]>([:])

    package init() {}

    package static var templateNames: [String] { EmbeddedFile.yaml(in: "").map(\.name) }

    /// The names of the built-in effects, with `none` last.
    package static var effectNames: [String] {
        let names = EffectDefinition.builtIn.map(\.name) + EmbeddedFile.yaml(in: "effects/").map(\.name)
        return names.filter { $0 != "none" } + ["none"]
    }

    /// Every built-in effect. A test checks that each of the files among them loads.
    package var effects: [EffectDefinition] {
        Self.effectNames.compactMap { try? effect(Setting("effect", .arguments([$0]))) }
    }

    /// The users' files that have been asked for.
    var paths: [String] {
        (loadedTemplates.withLock { Array($0.keys) } + loadedEffects.withLock { Array($0.keys) }).filter(
            Self.isPath
        ).sorted()
    }

    func effect(_ setting: Setting) throws -> EffectDefinition {
        let name = try setting.text().trimmed.lowercased()
        if let effect = EffectDefinition.builtIn.first(where: { $0.name == name }) { return effect }
        return try loadedEffects.withLock {
            try Self.find(
                setting, folder: "effects/", in: &$0, known: Self.effectNames, EffectFile.definition)
        }
    }

    package func template(_ setting: Setting) throws -> Template {
        try loadedTemplates.withLock {
            try Self.find(setting, folder: "", in: &$0, known: Self.templateNames, Template.init)
        }
    }

    private static func isPath(_ name: String) -> Bool {
        name.contains("/") || ["yaml", "yml", "json"].contains(Path.fileExtension(of: name))
    }

    /// Reads a user's file, or a built-in one from `folder`. The setting's name says what kind of thing it is.
    private static func find<Item>(
        _ setting: Setting, folder: String, in cache: inout [String: Result<Item, Problems>],
        known: @autoclosure () -> [String],
        _ make: (String, VersionedFile) throws -> Item
    ) throws -> Item {
        let (name, kind) = (try setting.text(), setting.name)
        let key = isPath(name) ? setting.path(name) : name.trimmed.lowercased()
        if let result = cache[key] { return try result.get() }
        let builtIn = isPath(name) ? nil : EmbeddedFile.yaml(in: folder).first { $0.name == key }?.file
        guard isPath(name) || builtIn != nil else { throw Diagnostic.unknown(kind, name, among: known()) }
        // A faulty file is no fault of the command line that names it, so its problems are thrown as they are.
        var problems = Problems()
        let item = problems.attempt {
            let file =
                try builtIn.map { try VersionedFile(bytes: Array($0.text.utf8), path: $0.path, kind: kind) }
                ?? VersionedFile(path: key, kind: kind)
            return try make(String(Path.name(of: key).prefix { $0 != "." }).printable, file)
        }
        let result = item.map(Result.success) ?? .failure(problems)
        cache[key] = result
        return try result.get()
    }
}

import GlyphFiles

/// Finds effects and templates by name or by path. Each is read once, and only when it is asked for.
package final class Catalog: Sendable {
    private let loadedTemplates = Cache<String, Result<Template, Problems>>()
    private let loadedEffects = Cache<String, Result<EffectDefinition, Problems>>()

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
    var paths: [String] { (loadedTemplates.keys + loadedEffects.keys).filter(Self.isPath).sorted() }

    /// The options of all built-in effects. Several may have one name.
    package var effectOptions: [OptionSpec] {
        effects.flatMap(\.parameters).map(OptionSpec.init)
    }

    func effect(_ setting: Setting) throws -> EffectDefinition {
        let name = try setting.text().trimmed.lowercased()
        if let effect = EffectDefinition.builtIn.first(where: { $0.name == name }) { return effect }
        return try Self.find(
            setting, folder: "effects/", in: loadedEffects, known: Self.effectNames, EffectFile.definition)
    }

    package func template(_ setting: Setting) throws -> Template {
        try Self.find(setting, folder: "", in: loadedTemplates, known: Self.templateNames, Template.init)
    }

    private static func isPath(_ name: String) -> Bool {
        name.contains("/") || ["yaml", "yml", "json"].contains(Path.fileExtension(of: name))
    }

    /// Reads a user's file, or a built-in one from `folder`. The setting's name says what kind of thing it is.
    private static func find<Item>(
        _ setting: Setting, folder: String, in cache: Cache<String, Result<Item, Problems>>,
        known: @autoclosure () -> [String],
        _ make: (String, VersionedFile) throws -> Item
    ) throws -> Item {
        let (name, kind) = (try setting.text(), setting.name)
        let key = isPath(name) ? setting.path(name) : name.trimmed.lowercased()
        return try cache.value(for: key) {
            let builtIn = isPath(name) ? nil : EmbeddedFile.yaml(in: folder).first { $0.name == key }?.file
            guard isPath(name) || builtIn != nil else { throw Diagnostic.unknown(kind, name, among: known()) }
            // A faulty file is no fault of the command line that names it, so its problems are thrown as they are.
            var problems = Problems()
            let item = problems.attempt {
                let file =
                    try builtIn.map {
                        try VersionedFile(bytes: Array($0.text.utf8), path: $0.path, kind: kind)
                    } ?? VersionedFile(path: key, kind: kind)
                return try make(Path.stem(of: key).printable, file)
            }
            return item.map(Result.success) ?? .failure(problems)
        }.get()
    }
}

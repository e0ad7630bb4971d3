import GlyphEffects
import GlyphFiles
import GlyphResources
import GlyphSupport

/// Finds effects and templates by name or by path. Each is read once, and only when it is asked for.
package final class Catalog: Sendable {
    private let loadedTemplates = Cache<String, Result<Template, DiagnosticList>>(capacity: 1024)
    private let loadedEffects = Cache<String, Result<EffectDefinition, DiagnosticList>>(capacity: 1024)
    private let doubts = Locked<[Diagnostic]>([])
    private let inputs: InputFiles

    /// - Parameter inputs: Learns of each of the user's files that is read.
    package init(inputs: InputFiles = InputFiles()) { self.inputs = inputs }

    /// What the files that have been read say, that may not be what was meant.
    package var warnings: [Diagnostic] { doubts.withLock { $0.inReadingOrder } }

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

    /// The effects that have been read from files so far.
    package var effectsFromFiles: [EffectDefinition] { loadedEffects.values.compactMap { try? $0.get() } }

    /// The options of all built-in effects. Several may have one name.
    package var effectOptions: [OptionSpec] {
        effects.flatMap(\.parameters).map(OptionSpec.init)
    }

    package func effect(_ setting: Setting) throws -> EffectDefinition {
        let name = try setting.text().trimmed.lowercased()
        if let effect = EffectDefinition.builtIn.first(where: { $0.name == name }) { return effect }
        return try find(setting, folder: "effects/", in: loadedEffects, known: Self.effectNames) {
            name, file in
            let definition = try EffectFile.definition(name: name, file: file)
            doubts.withLock { $0 += definition.warnings }
            return definition.output
        }
    }

    package func template(_ setting: Setting) throws -> Template {
        try find(setting, folder: "", in: loadedTemplates, known: Self.templateNames, Template.init)
    }

    private static func isPath(_ name: String) -> Bool {
        name.contains("/") || ["yaml", "yml", "json"].contains(Path.fileExtension(of: name))
    }

    /// Reads a user's file, or a built-in one from `folder`. The setting's name says what kind of thing it is.
    private func find<Item>(
        _ setting: Setting, folder: String, in cache: Cache<String, Result<Item, DiagnosticList>>,
        known: @autoclosure () -> [String],
        _ make: (String, VersionedFile) throws -> Item
    ) throws -> Item {
        let (name, kind) = (try setting.text(), setting.name)
        let key = Self.isPath(name) ? setting.path(name) : name.trimmed.lowercased()
        return try cache.value(for: key) {
            let builtIn =
                Self.isPath(name) ? nil : EmbeddedFile.yaml(in: folder).first { $0.name == key }?.file
            guard Self.isPath(name) || builtIn != nil else {
                throw Diagnostic.unknown(kind, name, among: known())
            }
            // A faulty file is no fault of the command line that names it, so its problems are thrown as they are.
            var problems = DiagnosticList()
            let item = problems.attempt {
                let file =
                    try builtIn.map {
                        try VersionedFile(bytes: Array($0.text.utf8), path: $0.path, kind: kind)
                    } ?? VersionedFile(path: key, kind: kind, inputs: inputs)
                doubts.withLock { $0 += file.warnings }
                return try make(Path.stem(of: key).printable, file)
            }
            return item.map(Result.success) ?? .failure(problems)
        }.get()
    }
}

import GlyphEffects
import GlyphFiles
import GlyphResources
import GlyphSupport

/// Finds effects and templates by name or by path. Each is read once, and only when it is asked for.
package final class Catalog: Sendable {
    /// What has been read, or what was wrong with it, by its name or its path.
    private typealias Loaded<Item: Sendable> = Cache<String, Result<Item, DiagnosticList>>

    static let fileExtensions = ["yaml", "yml", "json"]

    private static let cacheCapacity = 1024
    /// Where the built-in files are, within `templates/`.
    private static let templateFolder = ""
    private static let effectFolder = "effects/"

    private let loadedTemplates = Loaded<Template>(capacity: Catalog.cacheCapacity)
    private let loadedEffects = Loaded<EffectDefinition>(capacity: Catalog.cacheCapacity)
    private let collectedWarnings = Locked<[Diagnostic]>([])
    private let inputs: InputFiles

    /// Where the attributes of a tag come from, if its text is in no file.
    let originOfMarkup: Setting.Origin

    /// - Parameter inputs: Learns of each of the user's files that is read.
    package init(inputs: InputFiles = InputFiles(), originOfMarkup: Setting.Origin = .direct(prefix: "")) {
        self.inputs = inputs
        self.originOfMarkup = originOfMarkup
    }

    /// Warnings about the files that have been read so far.
    package var warnings: [Diagnostic] { collectedWarnings.withLock { $0.inReadingOrder } }

    // MARK: Templates

    /// The names of the built-in templates.
    package static var templateNames: [String] { EmbeddedFile.yaml(in: templateFolder).map(\.name) }

    /// The template that a setting names.
    package func template(_ setting: Setting) throws -> Template {
        try find(
            setting, in: loadedTemplates, builtInFolder: Self.templateFolder, knownNames: Self.templateNames,
            make: Template.init)
    }

    // MARK: Effects

    /// The names of the built-in effects, with `none` last.
    package static var effectNames: [String] {
        let writtenInSwift = EffectDefinition.builtIn.map(\.name).filter { $0 != "none" }
        let writtenInYAML = EmbeddedFile.yaml(in: effectFolder).map(\.name)
        return writtenInSwift + writtenInYAML + ["none"]
    }

    /// Every built-in effect. A test checks that each of the files among them loads.
    package var effects: [EffectDefinition] {
        Self.effectNames.compactMap { name in try? effect(Setting("effect", .arguments([name]))) }
    }

    /// The effects that have been read from files so far.
    package var effectsFromFiles: [EffectDefinition] { loadedEffects.values.compactMap { try? $0.get() } }

    /// The options of all built-in effects. Several may have one name.
    package var effectOptions: [OptionSpec] { effects.flatMap(\.parameters).map(OptionSpec.init) }

    /// The effect that a setting names.
    package func effect(_ setting: Setting) throws -> EffectDefinition {
        let name = try setting.text().trimmed.lowercased()
        if let effect = EffectDefinition.builtIn.first(where: { $0.name == name }) { return effect }
        return try find(
            setting, in: loadedEffects, builtInFolder: Self.effectFolder, knownNames: Self.effectNames
        ) { fileName, file in
            let definition = try EffectFile.definition(name: fileName, file: file)
            note(definition.warnings)
            return definition.output
        }
    }

    // MARK: Reading files

    /// What `make` makes of the file that a setting names. The setting's name says what kind of file it is.
    private func find<Item>(
        _ setting: Setting, in cache: Loaded<Item>, builtInFolder: String,
        knownNames: @autoclosure () -> [String],
        make: (_ fileName: String, VersionedFile) throws -> Item
    ) throws -> Item {
        let typed = try setting.text()
        let kind = setting.name
        if let path = Self.path(namedBy: typed, in: setting, builtInNames: knownNames()) {
            let result = cache.value(for: path) {
                load(make) { try VersionedFile(path: path, kind: kind, inputs: inputs) }
            }
            return try result.get()
        }
        let name = typed.trimmed.lowercased()
        let result = try cache.value(for: name) {
            guard let builtIn = EmbeddedFile.yaml(in: builtInFolder).first(where: { $0.name == name }) else {
                throw Diagnostic.unknown(kind, typed, among: knownNames())
            }
            return load(make) {
                try VersionedFile(bytes: Array(builtIn.file.text.utf8), path: builtIn.file.path, kind: kind)
            }
        }
        return try result.get()
    }

    /// A fault in the file comes back as a list of its own, so that the setting that names the file is not blamed.
    private func load<Item>(
        _ make: (String, VersionedFile) throws -> Item, from read: () throws -> VersionedFile
    ) -> Result<Item, DiagnosticList> {
        var problems = DiagnosticList()
        let item = problems.attempt {
            let file = try read()
            note(file.warnings)
            return try make(Path.stem(of: file.path).printable, file)
        }
        guard let item else { return .failure(problems) }
        return .success(item)
    }

    private func note(_ warnings: [Diagnostic]) {
        collectedWarnings.withLock { $0 += warnings }
    }

    /// The file that the value of a setting names; `nil` if the value can only be a built-in name.
    static func path(namedBy text: String, in setting: Setting, builtInNames: @autoclosure () -> [String])
        -> String?
    {
        if let assets = setting.assets {
            guard let path = assets.path(of: text, kind: .definition) else { return nil }
            return builtInNames().contains(text) ? nil : path
        }
        let isPath = text.contains("/") || fileExtensions.contains(Path.fileExtension(of: text) ?? "")
        return isPath ? setting.path(text) : nil
    }
}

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

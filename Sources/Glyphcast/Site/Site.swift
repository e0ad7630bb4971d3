import GlyphFiles
import GlyphYAML

/// A site file, read and checked: every heading of a site, and where they go.
package struct Site: Sendable {
    struct Entry: Sendable {
        let name: String
        let recipe: Recipe
        let isFingerprinted: Bool
        /// Where the heading's name, its text and its font are written.
        let location, textLocation, fontLocation: SourceLocation?
    }

    package static let keys = ["output", "data", "fingerprint", "defaults", "headings"]

    /// The output folder, as seen from the working folder, and as the file spells it.
    package var output: String
    package var outputAsWritten = "headings"
    /// Where a second copy of the manifest goes, with the inline markup, for generators that read only data files.
    private(set) var dataPath: String?
    private(set) var entries: [Entry] = []
    /// What is wrong with the file. The headings that are sound are still in `entries`, to be checked further.
    private(set) var problems = Problems()
    /// The files that the result depends on.
    package private(set) var inputs: [String]

    package init(path: String) {
        (output, inputs) = (Path.join(Path.folder(of: path), outputAsWritten), [path])
        guard let file = problems.attempt({ try VersionedFile(path: path, kind: "site") }) else { return }
        // Keys that start with "x-" are the user's own, as homes for anchors.
        let settings = file.settings.filter { !$0.name.hasPrefix("x-") }
        var problems = Problems()
        problems.attempt { try settings.check(allowing: Self.keys) }
        outputAsWritten = problems.read(settings["output"]) { try $0.text() } ?? outputAsWritten
        output = Path.join(Path.folder(of: path), outputAsWritten)
        dataPath = problems.read(settings["data"]) { setting in
            let target = setting.path(try setting.text())
            // Only a manifest may be replaced by one.
            let old = (try? File.read(target, limit: 1 << 30)) ?? []
            guard Path.fileExtension(of: target) == "json", old.isEmpty || Manifest.isManifest(old),
                target != Path.join(output, Manifest.fileName)
            else {
                throw Diagnostic(
                    "data cannot be \(target.quoted)",
                    hint: "name a JSON file of its own, such as _data/headings.json")
            }
            return target
        }
        let defaults = problems.read(settings["defaults"]) { try $0.children() } ?? []
        let isFingerprinted =
            problems.read(defaults["fingerprint"] ?? settings["fingerprint"]) { try $0.flag() } ?? false
        let headings = problems.read(settings["headings"]) { setting -> [YAML.Entry] in
            if case .file(let yaml) = setting.value { try yaml.entries(for: "headings") } else { [] }
        }
        if settings["headings"] == nil {
            problems.add(
                Diagnostic(
                    "the site has no headings", hint: "add 'headings:', with a name for each beneath it",
                    at: file.location))
        }

        var names: [String: YAML.Entry] = [:]
        for heading in headings ?? [] {
            problems.attempt(at: heading.keyLocation) { try OutputFile.checked(name: heading.key) }
            if let twin = names.updateValue(heading, forKey: heading.key.lowercased()) {
                let clash =
                    twin.key == heading.key ? "is repeated" : "differs only in case from \(twin.key.quoted)"
                let message = "\(heading.key.quoted) \(clash), on line \(twin.keyLocation.line)"
                problems.add(
                    Diagnostic(
                        message, hint: "rename one",
                        at: heading.keyLocation))
            }
        }
        let catalog = Catalog()
        let results = (headings ?? []).concurrentMap { heading in
            var faults = Problems()
            return (
                faults.attempt(at: heading.keyLocation) {
                    try Entry(heading, defaults: defaults, isFingerprinted: isFingerprinted, catalog: catalog)
                }, faults
            )
        }
        for (_, faults) in results { problems.add(contentsOf: faults) }
        (entries, self.problems) = (results.compactMap(\.0), problems)
        let fonts = entries.flatMap { ([$0.recipe.heading] + $0.recipe.heading.rows).flatMap(\.style.fonts) }
        inputs += catalog.paths + Set(fonts).compactMap { FontLibrary.file(in: $0)?.path }.sorted()
    }
}

extension Site.Entry {
    fileprivate init(_ heading: YAML.Entry, defaults: [Setting], isFingerprinted: Bool, catalog: Catalog)
        throws
    {
        // A heading may be just its text.
        var own = [Setting("text", .file(heading.value), at: heading.keyLocation)]
        if case .mapping = heading.value.content { own = try heading.value.settings(for: "a heading") }
        let recipe = try Recipe(
            own.filter { $0.name != "fingerprint" }, defaults: defaults.filter { $0.name != "fingerprint" },
            catalog: catalog)
        let (text, font) = (own["text"] ?? defaults["text"], own["font"] ?? defaults["font"])
        guard text != nil || own["rows"] != nil || defaults["rows"] != nil || own["template"] != nil else {
            throw Diagnostic("\(heading.key.quoted) has no text", hint: "add 'text:'")
        }
        do { try recipe.checkTextCounts() } catch { throw error.located(at: text?.valueLocation) }
        self.init(
            name: heading.key, recipe: recipe,
            isFingerprinted: try own["fingerprint"].map { setting in try setting.located(setting.flag) }
                ?? isFingerprinted,
            location: heading.keyLocation, textLocation: text?.valueLocation,
            fontLocation: font?.valueLocation)
    }
}

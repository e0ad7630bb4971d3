import GlyphFiles
import GlyphPlatform
import GlyphRecords
import GlyphSupport

/// Tells which of the pages in a folder are sure to be published. The title of any other may be a secret.
final class Publication: Sendable {
    /// The files that speak for one folder of a Hugo site.
    private struct Section {
        /// The front matter of `_index.md`, in each language.
        var indexes: [Record] = []
        /// Whether it has an `index.md`, which makes all other files in it mere resources of that page.
        var isLeafBundle = false
    }

    private let rules: GeneratorRules
    private let state: PageState
    private let inputs: InputFiles
    private let sections = Locked<[String: Section]>([:])

    private static let largestPage = 16_000_000
    private static let pageExtensions = [
        "md", "markdown", "mdown", "html", "htm", "adoc", "org", "rst", "pdc",
    ]

    init(ofPagesIn folder: String, siteFolder: String, inputs: InputFiles) throws(Diagnostic) {
        rules = try GeneratorRules(above: folder, fallbackRoot: siteFolder, inputs: inputs)
        state = rules.pageState(at: Date())
        self.inputs = inputs
    }

    /// The fields of a page; `nil` unless it is published.
    ///
    /// - Parameter realPath: Its absolute path, with no link before the folder of pages.
    func record(ofPage file: String, at realPath: String) throws(Diagnostic) -> Record? {
        let path = Path.relative(realPath, from: rules.root)
        guard !rules.ignores(path) else { return nil }
        let page = try record(of: file)
        let name = Path.name(of: path)
        let bundleName = name.hasPrefix("index.") ? Path.name(of: Path.folder(of: path)) : name
        guard state.objections(in: page).isEmpty, !state.isDatedAhead(bundleName) else { return nil }

        var defaults = rules.defaults(for: path)
        let folders = sequence(first: Path.folder(of: path)) { $0.isEmpty ? nil : Path.folder(of: $0) }
        for folder in folders {
            let section = try section(at: Path.join(rules.root, folder))
            let isBundlesPage = folder == Path.folder(of: path) && name.hasPrefix("index.")
            let mayBeBundle = rules.isHugo && !folder.isEmpty
            if section.isLeafBundle, mayBeBundle, !isBundlesPage { return nil }
            for index in section.indexes {
                // A section that is only not rendered still has its pages.
                let isWithheld = state.objections(in: index).contains { !$0.hasSuffix(".render") }
                if isWithheld || index.fault(in: "cascade") != nil { return nil }
                defaults += GeneratorRules.cascade(of: index, to: path)
            }
        }
        // In Jekyll a page's own field outranks a default. In Hugo a cascade may withhold its whole section.
        let inheritedObjections = defaults.flatMap(state.objections).filter {
            rules.isHugo || page.list($0).isEmpty
        }
        return inheritedObjections.isEmpty ? page : nil
    }

    private func record(of file: String) throws(Diagnostic) -> Record {
        try FrontMatter.record(in: inputs.read(file, limit: Self.largestPage), file: file)
    }

    private func section(at folder: String) throws(Diagnostic) -> Section {
        if let section = sections.withLock({ $0[folder] }) { return section }
        var section = Section()
        for name in Folder.names(in: folder) ?? []
        where Self.pageExtensions.contains(Path.fileExtension(of: name) ?? "") {
            if name.hasPrefix("_index.") { section.indexes.append(try record(of: Path.join(folder, name))) }
            if name.hasPrefix("index.") { section.isLeafBundle = true }
        }
        sections.withLock { [section] in $0[folder] = section }
        return section
    }
}

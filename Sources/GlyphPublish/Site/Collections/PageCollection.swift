import GlyphFiles
import GlyphRecords
import GlyphSettings
import GlyphSupport

/// A heading with `each`, which is made once for every page that its patterns match.
struct PageCollection {
    /// A page that has been found.
    private struct Match: Sendable {
        let file: String
        /// From the start of its pattern's wildcards.
        let ownPath: String
        /// The real path of the folder in which those start.
        let realBase: String
        let publication: Publication
    }

    private(set) var entries: [Site.Entry] = []
    private(set) var problems = DiagnosticList()
    private(set) var warnings: [Diagnostic] = []
    /// The places in which it has found no page at all.
    private(set) var vacancies: [Site.Vacancy] = []

    /// - Parameter model: The heading, with fields in its texts.
    init(_ model: Site.Entry, each: Setting, siteFolder: String, inputs: InputFiles) throws {
        for field in model.request.fields { try field.refuseFilter() }
        let patterns = try each.located(each.patterns)
        let globs = patterns.map { Glob(Path.expandingHome($0), in: siteFolder) }
        let matches = try globs.flatMap { glob in
            let publication = try Publication(ofPagesIn: glob.base, siteFolder: siteFolder, inputs: inputs)
            let realBase = Folder.realPath(of: glob.base)
            return glob.matches(noting: inputs).map { path in
                Match(
                    file: Path.join(glob.base, path), ownPath: path, realBase: realBase,
                    publication: publication)
            }
        }.uniqued(by: \.file)

        func noteVacancy(_ cause: String, pathPrefix: String) {
            vacancies.append(
                Site.Vacancy(
                    collection: model.name, pathPrefix: pathPrefix, cause: cause, location: each.valueLocation
                ))
        }
        if matches.isEmpty {
            let cause = "no page matches \(patterns.map(\.quoted).listed(with: "or"))"
            noteVacancy(cause, pathPrefix: "")
            warnings.append(
                Diagnostic("\(cause), so \(model.name.quoted) makes nothing", at: each.valueLocation))
        }
        for base in globs.map(\.base) where !matches.isEmpty && !base.isEmpty && File.Status(of: base) == nil
        {
            noteVacancy(
                "there is no folder \(base.quoted)",
                pathPrefix: Site.Page.path(of: base, from: siteFolder) + "/")
        }
        read(matches, like: model, siteFolder: siteFolder)
    }

    private mutating func read(_ matches: [Match], like model: Site.Entry, siteFolder: String) {
        let results = matches.concurrentMap { match in
            Result { () throws(Diagnostic) -> (names: [String], entry: Site.Entry?) in
                let realPath = Path.join(match.realBase, match.ownPath)
                guard let record = try match.publication.record(ofPage: match.file, at: realPath) else {
                    return ([], nil)
                }
                return (
                    record.names,
                    try Self.entry(like: model, for: match, record: record, siteFolder: siteFolder)
                )
            }
        }
        var names: Set<String> = []
        for result in results {
            guard let page = problems.attempt(at: model.textLocation, result.get) else { continue }
            names.formUnion(page.names.map { String($0.trimmingPrefix("params.")) })
            if let entry = page.entry { entries.append(entry) }
        }
        let isEveryPageLeftOut = entries.isEmpty && names.isEmpty && problems.diagnostics.isEmpty
        if !matches.isEmpty, isEveryPageLeftOut {
            warnings.append(
                Diagnostic(
                    "\(model.name.quoted) is made for no page, as none has front matter that is sure to publish it",
                    at: model.textLocation))
        }
        // Every page would get the fallback of a field that is misspelt.
        for field in model.request.fields
        where field.fallback != nil && !names.contains(field.name.lowercased()) {
            guard let meant = Suggestion.correction(of: field.name, in: names.sorted()) else { continue }
            problems.add(
                Diagnostic(
                    "no page has \(field.name.quoted)", hint: "did you mean \(meant.quoted)?",
                    at: model.textLocation))
        }
    }

    /// `nil` for a page that gives the heading no text.
    private static func entry(like model: Site.Entry, for match: Match, record: Record, siteFolder: String)
        throws(Diagnostic) -> Site.Entry?
    {
        var entry = model
        do {
            guard let request = try model.request.filled(from: record) else { return nil }
            entry.request = request
        } catch var missing {
            // A fault in the front matter has a place of its own.
            if missing.location == nil { missing.message = "\(match.file.quoted) \(missing.message)" }
            throw missing
        }
        entry.name = "\(model.name)--\(name(ofPage: match.ownPath))"
        entry.page = Site.Page(
            collection: model.name, path: Site.Page.path(of: match.file, from: siteFolder), file: match.file,
            valueHash: try model.request.hash(ofValuesIn: record), title: record.list("title").first)
        return entry
    }

    /// A name that comes from the page's path alone.
    private static func name(ofPage path: String) -> String {
        Site.Page.name(
            from: Path.join(Path.folder(of: path), Path.stem(of: path)).split(separator: "/"), hashing: path)
    }
}

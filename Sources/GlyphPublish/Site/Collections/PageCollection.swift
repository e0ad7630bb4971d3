import GlyphFiles
import GlyphPlatform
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
    }

    private(set) var entries: [Site.Entry] = []
    private(set) var problems = DiagnosticList()
    private(set) var warnings: [Diagnostic] = []

    private static let largestPage = 16_000_000

    /// - Parameter model: The heading, with fields in its texts.
    init(_ model: Site.Entry, each: Setting, siteFolder: String, inputs: InputFiles) throws {
        let patterns = try each.located(each.patterns)
        let globs = patterns.map { Glob(Path.expandingHome($0), in: siteFolder) }
        let matches = globs.flatMap { glob in
            glob.matches(noting: inputs).map { Match(file: Path.join(glob.base, $0), ownPath: $0) }
        }.uniqued(by: \.file)
        if matches.isEmpty {
            warnings.append(
                Diagnostic(
                    "no page matches \(patterns.map(\.quoted).listed(with: "or")), so \(model.name.quoted) makes nothing",
                    at: each.valueLocation))
        }
        let results = matches.concurrentMap { match -> (entry: Site.Entry?, problems: DiagnosticList) in
            var problems = DiagnosticList()
            let entry = problems.attempt(at: model.textLocation) {
                try Self.entry(like: model, for: match, siteFolder: siteFolder, inputs: inputs)
            }
            return (entry ?? nil, problems)
        }
        entries = results.compactMap(\.entry)
        for result in results { problems.add(contentsOf: result.problems) }
    }

    /// `nil` for a page that gives the heading no text; and for one that is not published, whose title may be secret.
    private static func entry(
        like model: Site.Entry, for match: Match, siteFolder: String, inputs: InputFiles
    )
        throws(Diagnostic) -> Site.Entry?
    {
        let record = try FrontMatter.record(in: inputs.read(match.file, limit: largestPage), file: match.file)
        guard record.isPublished(at: Date(), fileName: Path.name(of: match.file)) else { return nil }
        var entry = model
        do {
            guard let request = try model.request.filled(from: record) else { return nil }
            entry.request = request
        } catch var missing {
            missing.message = "\(match.file.quoted) \(missing.message)"
            throw missing
        }
        entry.name = "\(model.name)--\(name(ofPage: match.ownPath))"
        entry.page = Site.Page(
            collection: model.name, path: Site.Page.path(of: match.file, from: siteFolder), file: match.file,
            valueHash: try model.request.hash(ofValuesIn: record))
        return entry
    }

    /// A name that comes from the page's path alone.
    private static func name(ofPage path: String) -> String {
        Site.Page.name(
            from: Path.join(Path.folder(of: path), Path.stem(of: path)).split(separator: "/"), hashing: path)
    }
}

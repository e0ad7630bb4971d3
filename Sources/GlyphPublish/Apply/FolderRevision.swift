import GlyphFiles
import GlyphHTML
import GlyphKits
import GlyphPages
import GlyphSupport

/// All the files that change when the pages of one folder are animated.
///
/// It takes two passes. The first works out each page's edits. Only then is the name of the style sheet known, and the
/// second reads each page again and stages its new bytes.
struct FolderRevision {
    /// Where the results go.
    struct Destination: Sendable {
        let folder: String
        /// The name of the one page, if the user has named that file.
        var namedPage: String?
        /// Set unless the pages change in place.
        var copy: SiteCopy?

        init(of source: PageFolder, output: String?) {
            guard let output else {
                folder = source.path
                return
            }
            if !source.isWhole, source.pages.count == 1, PageFolder.isPage(output) {
                folder = Path.folder(of: output).isEmpty ? "." : Path.folder(of: output)
                namedPage = Path.name(of: output)
            } else {
                folder = output
                copy = SiteCopy(in: output)
            }
        }
    }

    /// The pages come last, so none ever links a file that is not there.
    private(set) var writes: [PlannedWrite] = []
    private(set) var removals: [PlannedRemoval] = []
    private let pages: [PlannedPage]
    private var warnings: [Diagnostic] = []

    var matchingRules: Set<Int> { pages.reduce(into: []) { $0.formUnion($1.matchingRules) } }

    /// - Parameter rules: `nil` to undo.
    init(of source: PageFolder, to destination: Destination, rules: ApplyRules?, job: Job, batch: Batch)
        throws
    {
        if destination.copy != nil, source.isWhole,
            Folder.contains(destination.folder, in: source.path)
                || Folder.contains(source.path, in: destination.folder)
        {
            throw Diagnostic(
                "the copy \(destination.folder.quoted) and the site \(source.path.quoted) cannot be one within the other",
                hint: "give a folder beside the site")
        }
        let planner = PagePlanner(
            source: source, destination: destination, rules: rules, job: job, batch: batch)
        pages = try batch.make(source.pages, with: planner.plan, mayFail: { _ in false }).map { try $0.get() }

        var styles = SharedStyles()
        for page in pages { styles.add(page.styles) }
        let shared = try styles.files()
        let files = shared.map { $0.fonts + [$0.sheet] } ?? []
        writes = files.map {
            PlannedWrite(
                $0.bytes, to: Path.join(destination.folder, $0.name), recognize: Provenance.init(markOf:))
        }
        try batch.stage(&writes)
        writes += pages.compactMap(\.card).uniqued(by: \.path)
        removals = Self.staleFiles(in: destination, of: source, keeping: Set(writes.map(\.path)))

        var items = pages
        if destination.copy != nil, source.isWhole {
            items += otherFiles(of: source).map { PlannedPage(name: $0) }
        }
        let staged = try batch.make(
            items,
            with: { page throws(Diagnostic) in try planner.stage(page, styleSheet: shared?.sheet.name) },
            mayFail: { _ in false }
        )
        .compactMap { try $0.get() }
        writes += staged.map(\.write)
        guard let copy = destination.copy else { return }
        var record = [copy.write(listing: staged.map { ($0.name, $0.checksum) })]
        try batch.stage(&record)
        writes += record
        if source.isWhole { removals += copy.removals(keeping: Set(staged.map(\.name))) }
    }

    func count(in outcome: inout Pages.Outcome) {
        outcome.pageCount += pages.count
        outcome.headingCount += pages.map(\.headingCount).reduce(0, +)
        outcome.cardCount += pages.count { $0.card != nil }
        outcome.warnings += warnings + pages.flatMap(\.warnings)
    }

    /// What a copy of the site needs besides its pages. A link to a file is copied as that file.
    private mutating func otherFiles(of source: PageFolder) -> [String] {
        let pages = Set(source.pages)
        let ours = Set(Self.generatedFiles(in: source.path))
        return Folder.allFiles(in: source.path).filter { name in
            let path = Path.join(source.path, name)
            guard !pages.contains(name), !ours.contains(path), name != SiteCopy.fileName else { return false }
            let isFile = File.Status(of: path)?.isRegularFile == true
            if !isFile {
                warnings.append(
                    Diagnostic("\(path.quoted) is not copied, as it is no file and leads to none"))
            }
            return isFile
        }
    }

    /// The paths in a folder that have the name of a style sheet, a font or a card of ours.
    private static func generatedFiles(in folder: String) -> [String] {
        [folder, Path.join(folder, CardMaker.folder)].flatMap { folder in
            (Folder.names(in: folder) ?? []).filter(SharedStyles.File.isName).map { Path.join(folder, $0) }
        }
    }

    /// The files of an earlier run. They all stay if some other page in the folder may use them.
    private static func staleFiles(
        in destination: Destination, of source: PageFolder, keeping wanted: Set<String>
    )
        -> [PlannedRemoval]
    {
        let stale = generatedFiles(in: destination.folder).filter { !wanted.contains($0) }
        guard !stale.isEmpty else { return [] }
        if !source.isWhole {
            let own = Set(destination.namedPage.map { [$0] } ?? source.pages)
            let isShared = PageFolder.pages(in: destination.folder).contains { name in
                !own.contains(name)
                    && File.contents(ofRegularFile: Path.join(destination.folder, name)).map(
                        Page.hasAdditions) != false
            }
            if isShared { return [] }
        }
        return stale.compactMap { PlannedRemoval($0) { Provenance(markOf: $0) == .made } }
    }
}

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
    /// The pages come last, so none ever links a file that is not there.
    private(set) var writes: [PlannedWrite] = []
    private(set) var removals: [PlannedRemoval] = []
    private let source: PageFolder
    private let destination: Destination
    private let pages: [PlannedPage]
    private var warnings: [Diagnostic] = []

    var matchingRules: Set<Int> { pages.reduce(into: []) { $0.formUnion($1.matchingRules) } }

    init(of source: PageFolder, to destination: Destination, rules: ApplyRules, job: Job, batch: Batch) throws
    {
        self.source = source
        self.destination = destination
        let planner = PagePlanner(
            source: source, destination: destination, rules: rules, job: job, batch: batch)
        pages = try batch.makeAll(source.pages, with: planner.plan)

        let styleSheet = try addSharedFiles(in: batch)
        removals = staleFiles
        var files = pages.map { PagePlanner.Item.page($0, styleSheet: styleSheet) }
        if case .copy = destination, source.isWhole {
            let others = source.otherFiles()
            files += others.output.map(PagePlanner.Item.otherFile)
            warnings += others.warnings
        }
        let staged = try batch.makeAll(files, with: planner.stage).compactMap { $0 }
        writes += staged.map(\.write)
        if case .copy(var copy) = destination {
            if source.isWhole {
                let withdrawn = copy.withdraw(allBut: Set(staged.map(\.name)))
                removals += withdrawn.output
                warnings += withdrawn.warnings
            }
            var record = [copy.record(adding: staged.map { ($0.name, $0.checksum) })]
            try batch.stage(&record)
            writes += record
        }
    }

    func count(in outcome: inout Pages.Outcome) {
        outcome.pageCount += pages.count
        outcome.headingCount += pages.map(\.headingCount).reduce(0, +)
        outcome.cardCount += pages.count { $0.card != nil }
        outcome.warnings += warnings + pages.flatMap(\.warnings)
    }

    /// Adds the fonts, the style sheet and the cards. Returns the name of the sheet, if there is one.
    private mutating func addSharedFiles(in batch: Batch) throws(Diagnostic) -> String? {
        var styles = SharedStyles()
        for page in pages { styles.add(page.styles) }
        let shared = try styles.files()
        writes = (shared.map { $0.fonts + [$0.sheet] } ?? []).map { $0.write(into: destination.folder) }
        try batch.stage(&writes)
        writes += pages.compactMap(\.card).uniqued(by: \.path)
        return shared?.sheet.name
    }

    /// The files of earlier runs, which may have been on folders within this one. They all stay if some other page may use them.
    private var staleFiles: [PlannedRemoval] {
        let restored = pages.filter { $0.revision?.restores == true }
        let subfolders = restored.flatMap {
            sequence(first: Path.folder(of: $0.name), next: Path.folder).prefix { !$0.isEmpty }
        }
        let folders =
            [destination.folder] + subfolders.uniqued(by: \.self).map { Path.join(destination.folder, $0) }
        let wanted = Set(writes.map(\.path))
        let stale = folders.flatMap(PageFolder.generatedFiles).filter { !wanted.contains($0) }
        guard !stale.isEmpty, source.isWhole || !hasOtherAnimatedPages else { return [] }
        return stale.compactMap { path in
            PlannedRemoval(path) {
                Provenance(markOf: $0) == .made || SharedStyles.File.isIntact($0, named: Path.name(of: path))
            }
        }
    }

    private var hasOtherAnimatedPages: Bool {
        let own = Set(source.pages.map(destination.name))
        return PageFolder.pages(in: destination.folder).contains { name in
            !own.contains(name)
                && File.contents(ofRegularFile: Path.join(destination.folder, name)).map(Page.hasAdditions)
                    != false
        }
    }
}

/// Where the results for one folder of pages go.
enum Destination: Sendable {
    case inPlace(folder: String)
    case copy(SiteCopy)
    /// The one page goes to a file that the user has named.
    case namedFile(String)

    init(of source: PageFolder, output: String?) {
        if let output {
            let isOnePage = !source.isWhole && source.pages.count == 1 && PageFolder.isPage(output)
            self = isOnePage ? .namedFile(output) : .copy(SiteCopy(in: output))
        } else {
            self = .inPlace(folder: source.path)
        }
    }

    var folder: String {
        switch self {
        case .inPlace(let folder): folder
        case .copy(let copy): copy.folder
        case .namedFile(let path): Path.folder(of: path).isEmpty ? "." : Path.folder(of: path)
        }
    }

    /// The path that a file of the site gets within the folder.
    func name(of name: String) -> String {
        if case .namedFile(let path) = self { Path.name(of: path) } else { name }
    }
}

extension SharedStyles.File {
    func write(into folder: String) -> PlannedWrite {
        PlannedWrite(bytes, to: Path.join(folder, name), recognize: Provenance.init(markOf:))
    }
}

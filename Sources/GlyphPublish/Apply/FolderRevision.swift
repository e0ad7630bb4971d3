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

    /// What the first pass finds in one page.
    private struct PlannedPage: Sendable {
        let name: String
        var fingerprint: Fingerprint?
        var revision: Revision?
        var styles = SharedStyles()
        var card: PlannedWrite?
        var headingCount = 0
        var matchingRules: Set<Int> = []
        var warnings: [Diagnostic] = []
    }

    /// The pages come last, so none ever links a file that is not there.
    private(set) var writes: [PlannedWrite] = []
    private(set) var removals: [PlannedRemoval] = []
    private let pages: [PlannedPage]
    private var warnings: [Diagnostic] = []

    var matchingRules: Set<Int> { pages.reduce(into: []) { $0.formUnion($1.matchingRules) } }

    /// - Parameter rules: `nil` to undo.
    init(of source: PageFolder, to destination: Destination, rules: ApplyRules?, job: Job, batch: Batch) throws {
        if destination.copy != nil, source.isWhole,
            Folder.contains(destination.folder, in: source.path) || Folder.contains(source.path, in: destination.folder)
        {
            throw Diagnostic(
                "the copy \(destination.folder.quoted) and the site \(source.path.quoted) cannot be one within the other",
                hint: "give a folder beside the site")
        }
        let planner = Planner(source: source, destination: destination, rules: rules, job: job, batch: batch)
        pages = try batch.make(source.pages, with: planner.plan, mayFail: { _ in false }).map { try $0.get() }

        var styles = SharedStyles()
        for page in pages { styles.add(page.styles) }
        let shared = try styles.files()
        let files = shared.map { $0.fonts + [$0.sheet] } ?? []
        writes = files.map { PlannedWrite($0.bytes, to: Path.join(destination.folder, $0.name), recognize: Provenance.init(markOf:)) }
        try batch.stage(&writes)
        writes += pages.compactMap(\.card).uniqued(by: \.path)
        removals = Self.staleFiles(in: destination, of: source, keeping: Set(writes.map(\.path)))

        var items = pages
        if destination.copy != nil, source.isWhole { items += otherFiles(of: source).map { PlannedPage(name: $0) } }
        let staged = try batch.make(items, with: { page throws(Diagnostic) in try planner.stage(page, styleSheet: shared?.sheet.name) }, mayFail: { _ in false })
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
            if !isFile { warnings.append(Diagnostic("\(path.quoted) is not copied, as it is no file and leads to none")) }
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
    private static func staleFiles(in destination: Destination, of source: PageFolder, keeping wanted: Set<String>)
        -> [PlannedRemoval]
    {
        let stale = generatedFiles(in: destination.folder).filter { !wanted.contains($0) }
        guard !stale.isEmpty else { return [] }
        if !source.isWhole {
            let own = Set(destination.namedPage.map { [$0] } ?? source.pages)
            let isShared = PageFolder.pages(in: destination.folder).contains { name in
                !own.contains(name)
                    && File.contents(ofRegularFile: Path.join(destination.folder, name)).map(Page.hasAdditions) != false
            }
            if isShared { return [] }
        }
        return stale.compactMap { PlannedRemoval($0) { Provenance(markOf: $0) == .made } }
    }

    /// Does the work of both passes for one page at a time.
    private struct Planner: Sendable {
        let source: PageFolder
        let destination: Destination
        let rules: ApplyRules?
        let animator: HeadingAnimator?
        let namesOfInterest: [String]?
        let batch: Batch

        init(source: PageFolder, destination: Destination, rules: ApplyRules?, job: Job, batch: Batch) {
            self.source = source
            self.destination = destination
            self.rules = rules
            self.batch = batch
            namesOfInterest = rules?.namesOfInterest
            animator = rules.map { HeadingAnimator($0, job: job) }
        }

        /// A page that cannot be read or parsed is left as it is, with a warning.
        func plan(_ name: String) throws(Diagnostic) -> PlannedPage {
            var planned = PlannedPage(name: name)
            let path = Path.join(source.path, name)
            var card: CardMaker.Card?
            do {
                let bytes = try File.read(path, limit: Limits.pageFileBytes)
                guard rules?.concernsEveryPage == true || Page.mayConcernGlyphcast(bytes) else { return planned }
                let page = try Page(bytes, file: path, needing: namesOfInterest)
                var result = try animator?.animate(page) ?? HeadingAnimator.Result()
                card = self.card(for: page, adding: &result)
                planned = PlannedPage(
                    name: name, fingerprint: Fingerprint(bytes),
                    revision: page.revision(with: result.edits, linksSheet: result.headingCount > 0),
                    styles: result.styles, headingCount: result.headingCount, matchingRules: result.matchingRules,
                    warnings: result.warnings)
            } catch {
                let place = error.location ?? SourceLocation(file: path, line: 1, column: 1)
                planned.warnings = [Diagnostic("the page is left as it was: \(error.message)", hint: error.hint, at: place)]
            }
            guard let card else { return planned }
            let cardPath = Path.join(Path.join(destination.folder, CardMaker.folder), card.file.name)
            var writes = [PlannedWrite(card.file.bytes, to: cardPath, recognize: Provenance.init(markOf:))]
            try batch.stage(&writes)
            planned.card = writes[0]
            return planned
        }

        private func card(for page: Page, adding result: inout HeadingAnimator.Result) -> CardMaker.Card? {
            guard let maker = rules?.cards, let summary = PageSummary(page), let root = page.root else { return nil }
            do {
                guard let card = try maker.card(for: summary) else { return nil }
                result.edits.insert(try page.edit(addingToHead: card.output.tags), at: 0)
                result.warnings += card.warnings.map { $0.located(at: page.location(of: root)) }
                return card.output
            } catch {
                result.warnings.append(
                    Diagnostic("the page gets no card: \(error.message)", hint: error.hint, at: page.location(of: root)))
                return nil
            }
        }

        /// `nil` for a page that stays where and as it is.
        func stage(_ page: PlannedPage, styleSheet: String?) throws(Diagnostic)
            -> (write: PlannedWrite, name: String, checksum: String)?
        {
            let isInPlace = destination.copy == nil && destination.namedPage == nil
            if isInPlace, page.revision?.isEmpty != false { return nil }
            let path = Path.join(source.path, page.name)
            let old = try File.read(path, limit: Limits.outputFileBytes)
            guard page.fingerprint == nil || page.fingerprint == Fingerprint(old) else {
                throw Diagnostic(
                    "\(path.quoted) changed while Glyphcast was at work, so nothing was replaced",
                    hint: "run the command again")
            }
            let wayUp = String(repeating: "../", count: page.name.utf8.count { $0 == UInt8(ascii: "/") })
            let new = try page.revision?.applied(to: old, styleSheet: styleSheet.map { wayUp + $0 }) ?? old

            let target = Path.join(destination.folder, destination.namedPage ?? page.name)
            var writes = [
                PlannedWrite(new, to: target) { there in
                    if destination.namedPage != nil { return .made }
                    return destination.copy?.provenance(of: there, at: page.name) ?? (there == old ? .made : .edited)
                }
            ]
            try batch.stage(&writes)
            return (writes[0], page.name, isInPlace ? "" : SiteCopy.checksum(of: new))
        }
    }
}

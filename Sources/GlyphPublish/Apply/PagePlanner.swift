import GlyphFiles
import GlyphHTML
import GlyphPages
import GlyphSupport

/// What the first pass of a ``FolderRevision`` finds in one page.
struct PlannedPage: Sendable {
    let name: String
    /// `nil` if the page stays as it is.
    var revision: Revision?
    /// Of the bytes that the revision is for.
    var fingerprint = Fingerprint()
    var styles = SharedStyles()
    var card: PlannedWrite?
    var headingCount = 0
    var matchingRules: Set<Int> = []
    var warnings: [Diagnostic] = []
}

/// Does the work of both passes of a ``FolderRevision``, for one file at a time.
struct PagePlanner: Sendable {
    enum Item: Sendable {
        case page(PlannedPage, styleSheet: String?)
        /// A file that is only copied.
        case otherFile(String)
    }

    private let source: PageFolder
    private let destination: Destination
    private let rules: ApplyRules
    private let namesOfInterest: [String]?
    private let animator: HeadingAnimator
    private let batch: Batch

    init(source: PageFolder, destination: Destination, rules: ApplyRules, job: Job, batch: Batch) {
        self.source = source
        self.destination = destination
        self.rules = rules
        self.batch = batch
        namesOfInterest = rules.namesOfInterest
        animator = HeadingAnimator(rules, job: job)
    }

    /// A page that cannot be read or parsed is left as it is, with a warning.
    func plan(_ name: String) throws(Diagnostic) -> PlannedPage {
        var planned = PlannedPage(name: name)
        let path = Path.join(source.path, name)
        var card: CardMaker.Card?
        do {
            let bytes = try File.read(path, limit: Limits.pageFileBytes)
            guard rules.concernsEveryPage || Page.mayConcernGlyphcast(bytes) else { return planned }
            let page = try Page(bytes, file: path, needing: namesOfInterest)
            var result = try animator.animate(page)
            card = self.card(for: page, adding: &result)
            planned = PlannedPage(
                name: name,
                revision: try page.revision(with: result.edits, linksSheet: result.headingCount > 0),
                fingerprint: Fingerprint(bytes), styles: result.styles, headingCount: result.headingCount,
                matchingRules: result.matchingRules, warnings: result.warnings)
        } catch {
            let place = error.location ?? SourceLocation(file: path, line: 1, column: 1)
            card = nil
            planned.warnings = [
                Diagnostic("the page is left as it was: \(error.message)", hint: error.hint, at: place)
            ]
        }
        guard let card else { return planned }
        var writes = [card.file.write(into: Path.join(destination.folder, CardMaker.folder))]
        try batch.stage(&writes)
        planned.card = writes[0]
        return planned
    }

    private func card(for page: Page, adding result: inout HeadingAnimator.Result) -> CardMaker.Card? {
        guard let maker = rules.cards, let summary = PageSummary(page), let root = page.root else {
            return nil
        }
        do {
            guard let card = try maker.card(for: summary) else { return nil }
            result.edits.insert(try page.edit(addingToHead: card.output.tags), at: 0)
            result.warnings += card.warnings.map { $0.located(at: page.location(of: root)) }
            return card.output
        } catch {
            result.warnings.append(
                Diagnostic(
                    "the page gets no card: \(error.message)", hint: error.hint, at: page.location(of: root)))
            return nil
        }
    }

    /// `nil` for a page that stays where and as it is.
    func stage(_ item: Item) throws(Diagnostic) -> (write: PlannedWrite, name: String, checksum: String)? {
        switch item {
        case .otherFile(let name):
            let bytes = try read(name)
            return try stage(bytes, for: name, replacing: bytes)
        case .page(let page, let styleSheet):
            if case .inPlace = destination, page.revision == nil { return nil }
            let old = try read(page.name)
            guard let revision = page.revision else { return try stage(old, for: page.name, replacing: old) }
            guard page.fingerprint == Fingerprint(old) else {
                throw Diagnostic(
                    "\(Path.join(source.path, page.name).quoted) changed while Glyphcast was at work, so nothing was replaced",
                    hint: "run the command again")
            }
            let wayUp = String(repeating: "../", count: page.name.utf8.count { $0 == UInt8(ascii: "/") })
            let new = try revision.applied(to: old, styleSheet: styleSheet.map { wayUp + $0 })
            return try stage(new, for: page.name, replacing: old)
        }
    }

    private func read(_ name: String) throws(Diagnostic) -> [UInt8] {
        try File.read(Path.join(source.path, name), limit: Limits.outputFileBytes)
    }

    private func stage(_ new: [UInt8], for name: String, replacing old: [UInt8]) throws(Diagnostic)
        -> (write: PlannedWrite, name: String, checksum: String)
    {
        var write = PlannedWrite(new, to: Path.join(destination.folder, destination.name(of: name))) {
            there in
            switch destination {
            case .inPlace: there == old ? .made : .edited
            case .copy(let copy): copy.provenance(of: there, at: name)
            case .namedFile: .made
            }
        }
        var checksum = ""
        if case .copy = destination {
            write.model = File.Status(of: Path.join(source.path, name))
            checksum = SiteCopy.checksum(of: new)
        }
        var writes = [write]
        try batch.stage(&writes)
        return (writes[0], name, checksum)
    }
}

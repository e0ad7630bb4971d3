import GlyphFiles
import GlyphHTML
import GlyphKits
import GlyphPages
import GlyphSupport

/// What the first pass of a ``FolderRevision`` finds in one page.
struct PlannedPage: Sendable {
    let name: String
    var fingerprint: Fingerprint?
    var revision: Revision?
    var styles = SharedStyles()
    var card: PlannedWrite?
    var headingCount = 0
    var matchingRules: Set<Int> = []
    var warnings: [Diagnostic] = []
}

/// Does the work of both passes of a ``FolderRevision`` for one page at a time.
struct PagePlanner: Sendable {
    let source: PageFolder
    let destination: FolderRevision.Destination
    let rules: ApplyRules?
    let animator: HeadingAnimator?
    let namesOfInterest: [String]?
    let batch: Batch

    init(
        source: PageFolder, destination: FolderRevision.Destination, rules: ApplyRules?, job: Job,
        batch: Batch
    ) {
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
            planned.warnings = [
                Diagnostic("the page is left as it was: \(error.message)", hint: error.hint, at: place)
            ]
        }
        guard let card else { return planned }
        let cardPath = Path.join(Path.join(destination.folder, CardMaker.folder), card.file.name)
        var writes = [PlannedWrite(card.file.bytes, to: cardPath, recognize: Provenance.init(markOf:))]
        try batch.stage(&writes)
        planned.card = writes[0]
        return planned
    }

    private func card(for page: Page, adding result: inout HeadingAnimator.Result) -> CardMaker.Card? {
        guard let maker = rules?.cards, let summary = PageSummary(page), let root = page.root else {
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
                return destination.copy?.provenance(of: there, at: page.name)
                    ?? (there == old ? .made : .edited)
            }
        ]
        try batch.stage(&writes)
        return (writes[0], page.name, isInPlace ? "" : SiteCopy.checksum(of: new))
    }
}

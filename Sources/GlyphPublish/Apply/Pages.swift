import GlyphFiles
import GlyphSupport

/// The pages of a built site, whose headings are animated where they stand.
///
/// ```swift
/// let outcome = try Pages(["public"]).apply(siteFile: "glyphcast.yaml")
/// ```
public struct Pages: Sendable {
    /// What a run did, or what a check found.
    public struct Outcome: Sendable {
        /// The paths that were written; in a check, those that would be.
        public internal(set) var written: [String] = []
        /// The paths that were removed; in a check, those that would be.
        public internal(set) var removed: [String] = []
        /// How many pages were read.
        public internal(set) var pageCount = 0
        /// How many elements are animated.
        public internal(set) var headingCount = 0
        /// How many pages have a link preview from Glyphcast.
        public internal(set) var cardCount = 0
        /// Each element or page that was left as it was, and whatever else may not be as it was meant.
        public internal(set) var warnings: [Diagnostic] = []
    }

    /// Folders, or HTML files.
    public var paths: [String]
    /// A folder in which to write a copy, and leave the pages alone. For one page, it may be a file.
    public var output: String?
    /// Whether only to find out what would change.
    public var isCheck = false
    /// Whether to replace files that are not as Glyphcast made them.
    public var isForced = false
    package var cancellation = Cancellation.never
    package var progress: (@Sendable (Double) -> Void)?

    /// The pages in some folders, or some HTML files.
    public init(_ paths: [String]) { self.paths = paths }

    /// Animates each element that has `data-glyphcast`, or that a site file's `apply` selects, and makes its `cards`.
    /// It replaces whatever an earlier run added.
    @discardableResult
    public func apply(siteFile: String? = nil) throws(Site.Failure) -> Outcome {
        let job = Job()
        return try outcome { try run(ApplyRules(siteFile: siteFile, job: job), job: job) }
    }

    /// Gives each page the bytes that it had, and removes the files that were added.
    @discardableResult
    public func undo() throws(Site.Failure) -> Outcome { try outcome { try run(.undoing, job: Job()) } }

    package func run(_ rules: ApplyRules, job: Job) throws -> Outcome {
        let folders = try PageFolder.all(in: paths, output: output)
        guard output == nil || folders.count == 1 else {
            throw Diagnostic("one folder cannot hold the copies of several sites", hint: "give one at a time")
        }
        guard rules.cards == nil || folders.allSatisfy(\.isWhole) else {
            throw Diagnostic(
                "the address of a card cannot be told from a single page",
                hint: "give the folder that base-url names")
        }
        let destinations = folders.map { Destination(of: $0, output: output) }
        // A folder may be locked only once, and two runs must lock theirs in the same order.
        let batch = try Batch(
            folders: destinations.map { Folder.realPath(of: $0.folder) }.uniqued(by: \.self).sorted(),
            changesFiles: !isCheck, cancellation: cancellation, progress: progress)
        var outcome = Outcome(warnings: rules.warnings)
        var writes: [PlannedWrite] = []
        var removals: [PlannedRemoval] = []
        var matchingRules: Set<Int> = []
        for (folder, destination) in zip(folders, destinations) {
            let revision = try FolderRevision(
                of: folder, to: destination, rules: rules, job: job, batch: batch)
            writes += revision.writes
            removals += revision.removals
            matchingRules.formUnion(revision.matchingRules)
            revision.count(in: &outcome)
        }
        for (index, rule) in rules.rules.enumerated() where !matchingRules.contains(index) {
            outcome.warnings.append(Diagnostic("\(rule.name.quoted) matches nothing in any page"))
        }

        let transaction = FileTransaction(writes, removing: removals, inputs: job.inputs, isForced: isForced)
        outcome.written = writes.filter(\.isNeeded).map(\.path)
        outcome.removed = transaction.removals.map(\.path)
        guard !isCheck else {
            try transaction.check()
            return outcome
        }
        try withExtendedLifetime(batch) { try transaction.commit() }
        let emptied = outcome.removed.map(Path.folder).uniqued(by: \.self)
        for folder in emptied where Path.name(of: folder) == CardMaker.folder { Folder.removeIfEmpty(folder) }
        return outcome
    }

    private func outcome(of run: () throws -> Outcome) throws(Site.Failure) -> Outcome {
        var problems = DiagnosticList()
        guard let outcome = problems.attempt(run) else {
            throw Site.Failure(diagnostics: problems.diagnostics)
        }
        return outcome
    }
}

import GlyphFiles
import GlyphHeading
import GlyphKits
import GlyphSupport
import Synchronization

/// Brings a site's output up to date. Nothing is replaced until every heading has been made and written beside its place.
package struct SiteBuild: Sendable {
    /// One heading, made and ready to take its place.
    private struct BuiltHeading: Sendable {
        let record: Manifest.Record
        let writes: [PlannedWrite]
        let warnings: [Diagnostic]
    }

    private let site: Site
    private let renderer: Renderer
    /// Whether to only find out what is stale.
    package var isCheck = false
    /// Whether to replace files that Glyphcast did not make, and another site file's manifest.
    package var isForced = false
    /// Whether to leave out the rows of a sheet that cannot be made, and to make the rest.
    package var keepsGoing = false
    package var progress: @Sendable (Double) -> Void = { _ in }

    package init(_ site: Site, cancellation: Cancellation = .never) {
        self.site = site
        var renderer = Renderer(inputs: site.inputs)
        renderer.cancellation = cancellation
        self.renderer = renderer
    }

    /// A site with a fault is still made, to find its other faults, but nothing of it is written.
    private var changesFiles: Bool {
        !isCheck && site.problems.diagnostics.isEmpty && (keepsGoing || site.rowProblems.diagnostics.isEmpty)
    }

    package func run() throws -> Site.Outcome {
        let lock = changesFiles ? try FolderLock(site.output) : nil
        defer { withExtendedLifetime(lock) {} }

        let manifestFile = ManifestFile(path: Path.join(site.output, Manifest.fileName), sitePath: site.path)
        let dataFile = site.dataPath.map { ManifestFile(path: $0, sitePath: site.path) }
        if !isForced, site.problems.diagnostics.isEmpty {
            try manifestFile.refuseUnlessOurs()
            try dataFile?.refuseUnlessOurs()
        }
        let ledger = OutputLedger(folder: site.output, manifest: manifestFile)
        // A check and a forced build make everything anew, and so also notice a change in the installed fonts.
        let earlier = EarlierBuild(of: site, manifest: isCheck || isForced ? nil : manifestFile.trusted)
        let (headings, skippedRows) = try buildHeadings(ledger: ledger, after: earlier)

        // New files come first, then the manifests, then removals: a manifest never names a file that is not there.
        var manifest = Manifest(records: headings.map(\.record))
        var writes = headings.flatMap(\.writes)
        if let index = try indexOfRows(in: manifest) {
            manifest.index = Manifest.ListedFile(role: "index", name: index.name, bytes: index.bytes)
            writes.append(try plannedWrite(of: index, ledger: ledger))
        }
        if let dataFile {
            writes.append(dataFile.plannedWrite(of: manifest, as: .data, isCheck: isCheck))
        }
        writes.append(manifestFile.plannedWrite(of: manifest, as: .manifest, isCheck: isCheck))
        var transaction = FileTransaction(
            writes, removing: ledger.leftovers(beside: manifest), inputs: site.inputs, isForced: isForced)

        var outcome = Site.Outcome(
            written: writes.filter(\.isNeeded).map(\.path), removed: transaction.removals.map(\.path),
            headingCount: headings.count, warnings: headings.flatMap(\.warnings).uniqued { $0 })
        outcome.skippedRows = skippedRows
        if isCheck {
            try transaction.check()
        } else if !outcome.written.isEmpty || !outcome.removed.isEmpty || ledger.hasJournal {
            transaction.journal = try ledger.journal(leadingTo: manifest)
            outcome.warnings += try transaction.commit()
        }
        return outcome
    }

    /// Makes every heading, on all cores, or throws all that is wrong with the site.
    private func buildHeadings(ledger: OutputLedger, after earlier: EarlierBuild) throws -> (
        headings: [BuiltHeading], skippedRows: DiagnosticList
    ) {
        let finishedCount = Atomic(0)
        let results = site.entries.concurrentMap {
            entry -> (heading: BuiltHeading?, problems: DiagnosticList) in
            var problems = DiagnosticList()
            guard !renderer.cancellation.isRequested else { return (nil, problems) }
            let heading = problems.attempt(at: entry.location) {
                try build(entry, ledger: ledger, after: earlier)
            }
            let count = finishedCount.add(1, ordering: .relaxed).newValue
            progress(Double(count) / Double(site.entries.count))
            return (heading, problems)
        }
        guard !renderer.cancellation.isRequested else {
            throw Diagnostic("the build was interrupted, and the output is as it was")
        }
        var problems = site.problems
        var rowProblems = site.rowProblems
        for (entry, result) in zip(site.entries, results) {
            if entry.page?.row == nil {
                problems.add(contentsOf: result.problems)
            } else {
                rowProblems.add(contentsOf: result.problems)
            }
        }
        if !keepsGoing { problems.add(contentsOf: rowProblems) }
        // A heading whose name is repeated has been reported already.
        if site.problems.diagnostics.isEmpty {
            for clash in clashes(among: results.map(\.heading)) { problems.add(clash) }
        }
        try problems.check()
        return (results.compactMap(\.heading), rowProblems)
    }

    /// `nil` if no heading is made from a sheet.
    private func indexOfRows(in manifest: Manifest) throws(Diagnostic) -> OutputFile? {
        let baseURLs = Dictionary(site.entries.map { ($0.name, $0.request.email.baseURL) }) { first, _ in
            first
        }
        let entries = try manifest.records.filter { $0.page?.row != nil }.map { record throws(Diagnostic) in
            let file = record.files.first { $0.name == record.image } ?? record.files[0]
            let hosting = try Hosting(baseURL: baseURLs[record.name] ?? nil, folder: "")
            return MergeIndex.Entry(
                file: file.name, url: hosting.url(of: file.name), width: record.width, height: record.height,
                byteCount: file.byteCount, alt: record.label)
        }
        return entries.isEmpty ? nil : OutputFile(MergeIndex.fileName, MergeIndex.bytes(listing: entries))
    }

    /// An error for each file that two headings would both write, on a disk that ignores case too.
    private func clashes(among headings: [BuiltHeading?]) -> [Diagnostic] {
        var writers = [Manifest.fileName: "the manifest"]
        var clashes: [Diagnostic] = []
        for (entry, heading) in zip(site.entries, headings) {
            for file in heading?.record.files ?? [] {
                guard let other = writers.updateValue(entry.subject, forKey: file.name.lowercased())
                else {
                    continue
                }
                clashes.append(
                    Diagnostic(
                        "\(entry.subject) and \(other) would both write \(file.name.quoted)",
                        hint: "rename one", at: entry.location))
            }
        }
        return clashes
    }

    private func build(_ entry: Site.Entry, ledger: OutputLedger, after earlier: EarlierBuild) throws
        -> BuiltHeading
    {
        if let record = earlier.record(of: entry) {
            return BuiltHeading(record: record, writes: [], warnings: [])
        }
        var bundle = try bundle(of: entry, named: entry.name)
        var listedFiles = bundle.output.members.map(Manifest.ListedFile.init)
        let hash = Manifest.checksum(Array(listedFiles.map(\.checksum).joined().utf8))
        if entry.isFingerprinted, entry.request.kit == .none {
            for (index, file) in bundle.output.files.enumerated() {
                let ending = file.name.dropFirst(entry.name.count)
                listedFiles[index].name = "\(entry.name).\(hash)\(ending)"
                bundle.output.members[index].file = OutputFile(listedFiles[index].name, file.bytes)
            }
        } else if entry.isFingerprinted {
            // The files of a kit name each other, so they are made again under their new name.
            bundle = try self.bundle(of: entry, named: "\(entry.name).\(hash)")
            listedFiles = bundle.output.members.map(Manifest.ListedFile.init)
        }

        let made = bundle.output
        var record = Manifest.Record(
            name: entry.name, hash: hash, files: listedFiles, width: made.width, height: made.height,
            label: made.label, markup: made.markup, inline: site.dataPath == nil ? nil : made.inlineMarkup)
        // A heading with warnings has no source, so that every build makes it and gives them again.
        if let page = entry.page {
            record.belong(to: page, madeFrom: bundle.warnings.isEmpty ? earlier.source(for: page) : nil)
        }
        return BuiltHeading(
            record: record, writes: try made.files.map { try plannedWrite(of: $0, ledger: ledger) },
            warnings: bundle.warnings.map { $0.located(at: entry.location) })
    }

    /// An error is placed at the heading's font if that cannot be opened, and otherwise at its text.
    private func bundle(of entry: Site.Entry, named name: String) throws(Diagnostic) -> Warned<OutputBundle> {
        do {
            return try entry.request.bundle(named: name, folder: site.outputAsWritten, renderer: renderer)
        } catch {
            let fontLocation = renderer.canOpenFonts(of: entry.request.heading) ? nil : entry.fontLocation
            var fault = error.located(at: fontLocation ?? entry.textLocation)
            if let page = entry.page, fontLocation == nil {
                fault.message = "for \(page.subject): \(fault.message)"
            }
            throw fault
        }
    }

    private func plannedWrite(of file: OutputFile, ledger: OutputLedger) throws(Diagnostic) -> PlannedWrite {
        var write = PlannedWrite(file.bytes, to: Path.join(site.output, file.name)) { oldBytes in
            ledger.provenance(ofFile: file.name, bytes: oldBytes)
        }
        write.skipIfUpToDate()
        if changesFiles {
            try write.stageEarly()
        } else {
            write.dropContent()
        }
        return write
    }
}

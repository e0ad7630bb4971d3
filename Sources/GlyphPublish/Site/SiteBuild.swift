import GlyphExport
import GlyphFiles
import GlyphHeading
import GlyphSupport

/// Brings a site's output up to date. Nothing is replaced until every heading has been made and written beside its place.
package struct SiteBuild: Sendable {
    private typealias Built = (entry: Site.Entry, heading: HeadingBuilder.Built)

    private let site: Site
    private let renderer: Renderer
    /// Whether to only find out what is stale.
    package var isCheck = false
    /// Whether to replace files that are not as this site made them, and another site file's manifest.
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
        let folders = site.mailings.values.map(\.privateFolder).sorted() + [site.output]
        let batch = try Batch(
            folders: folders, changesFiles: changesFiles, cancellation: renderer.cancellation,
            progress: progress)
        defer { withExtendedLifetime(batch) {} }

        let manifestFile = ManifestFile(path: Path.join(site.output, Manifest.fileName), sitePath: site.path)
        let dataFile = site.dataPath.map { ManifestFile(path: $0, sitePath: site.path) }
        if !isForced, site.problems.diagnostics.isEmpty {
            try manifestFile.refuseUnlessOurs()
            try dataFile?.refuseUnlessOurs()
            try refuseToRemoveMissingPages(listedIn: manifestFile.stored)
        }
        let remakesAll = isCheck || isForced
        let builder = HeadingBuilder(
            site: site, renderer: renderer, ledger: OutputLedger(folder: site.output, manifest: manifestFile),
            earlier: EarlierBuild(of: site, manifest: remakesAll ? nil : manifestFile.trusted),
            mailings: try site.mailings.mapValues { try Mailing(at: $0, isForced: isForced) },
            remakesAll: remakesAll, batch: batch)
        let (built, skippedRows) = try buildHeadings(with: builder)

        var records = built.compactMap { $0.heading.record }
        if !skippedRows.diagnostics.isEmpty, let stored = manifestFile.stored {
            // A row that is too faulty to have a name cannot be told from one that is gone, so neither loses its files.
            let names = Set(records.map(\.name))
            records += builder.earlier.rows(ofSheets: site.publicSheets, in: stored).filter {
                !names.contains($0.name)
            }
        }
        let manifest = Manifest(records: records)

        // New files come first, then the manifests, then removals: a manifest never names a file that is not there.
        var writes = try builder.mailings.sorted { $0.key < $1.key }.flatMap { name, mailing in
            try mailing.writes(
                of: built.filter { $0.entry.page?.collection == name }.compactMap(\.heading.mailed))
        }
        writes += built.flatMap(\.heading.writes)
        var removals = builder.ledger.leftovers(beside: manifest, mailings: site.mailings.keys)
        if let dataFile { writes.append(dataFile.plannedWrite(of: manifest, as: .data, isCheck: isCheck)) }
        // The folder of a mere mailing holds only pictures. An edited manifest cannot go, and may list readers.
        if records.isEmpty, !site.mailings.isEmpty, manifestFile.stored?.isIntact != false {
            removals += [manifestFile.plannedRemoval].compactMap { $0 }
        } else {
            writes.append(manifestFile.plannedWrite(of: manifest, as: .manifest, isCheck: isCheck))
        }
        var transaction = FileTransaction(writes, removing: removals, inputs: site.inputs, isForced: isForced)

        var outcome = Site.Outcome(
            written: writes.filter(\.isNeeded).map(\.path), removed: transaction.removals.map(\.path),
            headingCount: built.count, warnings: built.flatMap(\.heading.warnings).uniqued { $0 })
        outcome.skippedRows = skippedRows
        outcome.indexPaths = builder.mailings.values.map(\.indexPath).sorted()
        if isCheck {
            try transaction.check()
        } else if !outcome.wasUpToDate || builder.ledger.hasJournal {
            transaction.journal = try builder.ledger.journal(leadingTo: manifest)
            try transaction.commit()
        }
        return outcome
    }

    private func refuseToRemoveMissingPages(listedIn manifest: StoredManifest?) throws(Diagnostic) {
        for vacancy in site.vacancies {
            let count = (manifest?.content.pages ?? [:]).count { path, page in
                path.hasPrefix(vacancy.pathPrefix) && page.all[vacancy.collection] != nil
            }
            guard count > 0 else { continue }
            throw Diagnostic(
                "\(vacancy.cause), so the files of \(vacancy.collection.quoted) for \(count.counted("page")) would be removed",
                hint: "say where the pages are now, remove the heading, or force the write",
                remedy: .forceTheWrite,
                at: vacancy.location)
        }
    }

    /// Makes every heading, on all cores, or throws all that is wrong with the site.
    private func buildHeadings(with builder: HeadingBuilder) throws -> (
        built: [Built], skippedRows: DiagnosticList
    ) {
        let results = try builder.batch.make(
            site.entries, with: builder.build, mayFail: { keepsGoing && $0.page?.row != nil })
        var built: [Built] = []
        var problems = site.problems
        var rowProblems = site.rowProblems
        for (entry, result) in zip(site.entries, results) {
            switch result {
            case .success(let heading): built.append((entry, heading))
            case .failure(let fault) where entry.page?.row != nil:
                rowProblems.add(fault.located(at: entry.location))
            case .failure(let fault): problems.add(fault.located(at: entry.location))
            }
        }
        if !keepsGoing { problems.add(contentsOf: rowProblems) }

        // A heading whose name is repeated has been reported already.
        if site.problems.diagnostics.isEmpty {
            for clash in clashes(among: built) { problems.add(clash) }
        }
        try problems.check()
        return (built, rowProblems)
    }

    /// An error for each file that two headings would both write, on a disk that ignores case too.
    private func clashes(among built: [Built]) -> [Diagnostic] {
        var writers = [Manifest.fileName: "the manifest"]
        var clashes: [Diagnostic] = []
        for (entry, heading) in built {
            for file in heading.record?.files ?? [] {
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
}

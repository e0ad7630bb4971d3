import GlyphExport
import GlyphFiles
import GlyphKits
import GlyphSupport

/// Makes the files of one heading of a site, unless the last build has left them as they should be.
struct HeadingBuilder: Sendable {
    /// One heading, made and ready to take its place.
    struct Built: Sendable {
        /// What the manifest lists of it, and the files to write. A reader's files have no record.
        var record: Manifest.Record?
        var writes: [PlannedWrite] = []
        /// A reader's files, which only their mailing lists.
        var mailed: Mailing.Listing?
        var warnings: [Diagnostic] = []
    }

    let site: Site
    let renderer: Renderer
    let ledger: OutputLedger
    let earlier: EarlierBuild
    /// By the name of their heading.
    let mailings: [String: Mailing]
    /// Whether rows that are up to date are made all the same.
    let remakesAll: Bool
    let batch: Batch

    func build(_ entry: Site.Entry) throws(Diagnostic) -> Built {
        let source = earlier.source(of: entry, renderer: renderer)
        if let page = entry.page, let reader = entry.reader, let mailing = mailings[page.collection] {
            return try build(entry, at: page, for: reader, in: mailing, source: source)
        }
        if let record = earlier.record(of: entry, madeFrom: source) {
            return Built(record: record)
        }

        let (bundle, hash) = try namedBundle(of: entry)
        let made = bundle.output
        var record = Manifest.Record(
            name: entry.name, hash: hash, files: made.members.map(Manifest.ListedFile.init),
            width: made.width,
            height: made.height, label: made.label, markup: made.markup,
            inline: site.dataPath == nil ? nil : made.inlineMarkup)
        // A heading with warnings has no source, so that every build makes it and gives them again.
        if let page = entry.page { record.belong(to: page, madeFrom: bundle.warnings.isEmpty ? source : nil) }
        var writes = made.files.map { file in
            PlannedWrite(file.bytes, to: Path.join(site.output, file.name)) { oldBytes in
                ledger.provenance(ofFile: file.name, bytes: oldBytes)
            }
        }
        try batch.stage(&writes)
        return Built(record: record, writes: writes, warnings: bundle.warnings)
    }

    private func build(
        _ entry: Site.Entry, at page: Site.Page, for reader: Site.Reader, in mailing: Mailing, source: String?
    ) throws(Diagnostic) -> Built {
        let name = "\(page.collection)--\(mailing.hash(ofRow: reader.identity))"
        let hosting = try Hosting(baseURL: entry.request.email.baseURL, folder: "")
        func listing(of made: Mailing.MadeRow) -> Mailing.Listing {
            Mailing.Listing(made, hosting: hosting, number: page.row ?? 0, id: reader.id)
        }
        if !remakesAll, let source, let made = mailing.earlierRow(named: name, madeFrom: source) {
            return Built(mailed: listing(of: made))
        }
        let bundle = try bundle(of: entry, named: name)
        var made = mailing.madeRow(
            of: bundle.output, named: name, source: bundle.warnings.isEmpty ? source : nil)
        try batch.stage(&made.writes)
        return Built(mailed: listing(of: made), warnings: bundle.warnings)
    }

    /// The files under their final names, with the hash of their content.
    private func namedBundle(of entry: Site.Entry) throws(Diagnostic) -> (Warned<OutputBundle>, hash: String)
    {
        var bundle = try bundle(of: entry, named: entry.name)
        let checksums = bundle.output.files.map { Manifest.checksum($0.bytes) }
        let hash = Manifest.checksum(Array(checksums.joined().utf8))
        guard entry.isFingerprinted else { return (bundle, hash) }
        // The files of a kit name each other, so they are made again under their new name.
        guard entry.request.kit == .none else {
            return (try self.bundle(of: entry, named: "\(entry.name).\(hash)"), hash)
        }
        for (index, file) in bundle.output.files.enumerated() {
            let ending = file.name.dropFirst(entry.name.count)
            bundle.output.members[index].file = OutputFile("\(entry.name).\(hash)\(ending)", file.bytes)
        }
        return (bundle, hash)
    }

    /// An error is placed at the heading's font if that cannot be opened, and otherwise at its text.
    private func bundle(of entry: Site.Entry, named name: String) throws(Diagnostic) -> Warned<OutputBundle> {
        do {
            var bundle = try entry.request.bundle(
                named: name, folder: site.outputAsWritten, renderer: renderer)
            bundle.warnings = bundle.warnings.map { $0.located(at: entry.location) }
            return bundle
        } catch {
            let fontLocation = renderer.canOpenFonts(of: entry.request.heading) ? nil : entry.fontLocation
            var fault = error.located(at: fontLocation ?? entry.textLocation)
            if let page = entry.page, fontLocation == nil {
                fault.message = "for \(page.subject): \(fault.message)"
            }
            throw fault
        }
    }

}

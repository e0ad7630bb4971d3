import GlyphExport
import GlyphFiles
import GlyphKits
import GlyphSupport

/// Makes the files of one heading of a site, unless the last build has left them as they should be.
struct HeadingBuilder: Sendable {
    /// One heading, made and ready to take its place.
    struct Built: Sendable {
        enum Files: Sendable {
            /// The manifest lists them.
            case listed(Manifest.Record, writes: [PlannedWrite])
            /// They belong to a reader, and only their mailing lists them.
            case mailed(Mailing.MadeRow, entry: MergeIndex.Entry)
        }

        let files: Files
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
            return Built(files: .listed(record, writes: []))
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
        return Built(files: .listed(record, writes: writes), warnings: bundle.warnings)
    }

    private func build(
        _ entry: Site.Entry, at page: Site.Page, for reader: Site.Reader, in mailing: Mailing, source: String?
    )
        throws(Diagnostic) -> Built
    {
        let name = "\(page.collection)--\(mailing.hash(ofRow: reader.identity))"
        let hosting = try Hosting(baseURL: entry.request.email.baseURL, folder: "")
        func files(of made: Mailing.MadeRow) -> Built.Files {
            let url = hosting.url(of: made.row.files[0])
            return .mailed(
                made,
                entry: MergeIndex.Entry(made: made.row, url: url, rowNumber: page.row ?? 0, id: reader.id))
        }
        if !remakesAll, let source, let made = mailing.earlierRow(named: name, madeFrom: source) {
            return Built(files: files(of: made))
        }
        let bundle = try bundle(of: entry, named: name)
        var made = mailing.madeRow(
            of: bundle.output, named: name, source: bundle.warnings.isEmpty ? source : nil)
        try batch.stage(&made.writes)
        return Built(files: files(of: made), warnings: bundle.warnings)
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

extension HeadingBuilder.Built {
    /// `nil` for a reader's files.
    var listed: (record: Manifest.Record, writes: [PlannedWrite])? {
        if case .listed(let record, let writes) = files { (record, writes) } else { nil }
    }
}

import GlyphExport
import GlyphFiles
import GlyphKits
import GlyphRecords
import GlyphSettings
import GlyphSupport

/// One picture, or one kit, for each row of a CSV or JSON file.
package struct MailMerge: Sendable {
    package struct Outcome {
        /// How many rows were made.
        package let rowCount: Int
        /// The folder to upload, and the list of the rows, which is in the private folder.
        package let pictureFolder, indexPath: String
        package let warnings: [Diagnostic]
        /// Why the others were left out.
        package let faults: DiagnosticList
    }

    /// A row that has a name of its own.
    private struct Planned: Sendable {
        let row: Sheet.Row
        /// As seen from the pattern's folder.
        let path: String
    }

    /// Whether the rows that are sound are made even if others are not.
    package var keepsGoing = false
    package var isForced = false
    /// Called with the part of the rows that is done.
    package var progress: (@Sendable (Double) -> Void)?

    private let sheet: Sheet
    private let pattern: PathPattern
    private let place: Mailing.Place
    private let inputs: InputFiles
    /// The heading, with fields in its texts.
    private let model: RenderRequest
    private var renderer: Renderer
    private let hosting: Hosting
    private var doubts: [Diagnostic] = []

    /// - Parameters:
    ///   - pattern: Names each row's file, or for a kit the files' folder and stem.
    ///   - privateFolder: By default it is in the current folder, or beside a sheet that lies outside that.
    package init(
        _ request: RenderRequest, sheetPath: String, encoding: String?, pattern: PathPattern,
        privateFolder: String?, job: Job,
        cancellation: Cancellation
    ) throws(Diagnostic) {
        let bytes =
            sheetPath == "-"
            ? try job.inputs.readStandardInput(limit: Limits.sheetFileBytes)
            : try job.inputs.read(sheetPath, limit: Limits.sheetFileBytes)
        sheet = try Sheet(
            bytes, path: sheetPath, encoding: encoding, fields: request.fields + pattern.fields,
            optionalNames: request.namesInLink + [PathPattern.hashName])
        guard !sheet.rows.isEmpty else { throw Diagnostic("\(sheetPath.quoted) has no rows to make") }
        try request.checkLink(against: sheet)
        self.pattern = pattern
        let sheetFile = sheetPath != "-" && !sheetPath.hasPrefix("/dev/") ? sheetPath : nil
        let usualFolder = Mailing.Place.usualFolder(
            in: Self.homeOfMailings(forSheet: sheetFile, picturesIn: pattern.folder),
            named: [sheetFile.map(Path.stem) ?? "input-" + Manifest.checksum(bytes)],
            forPicturesIn: pattern.folder)
        place = try Mailing.Place(
            pictureFolder: pattern.folder, privateFolder: privateFolder ?? usualFolder, sheetPath: sheetFile,
            sheetBytes: bytes
        ) { [kit = request.kit] name in kit == .email && !OutputFile.isPicture(named: name) }
        inputs = job.inputs
        renderer = job.renderer
        renderer.cancellation = cancellation
        model = request
        hosting = try Hosting(baseURL: request.email.baseURL, folder: "")
        if request.fields.isEmpty, request.namesInLink.isEmpty {
            doubts = [
                Diagnostic(
                    "the text has no field, so all pictures are the same",
                    hint: "write a column's name in double braces, as in {{name}}")
            ]
        }
    }

    /// The folder that gets `_mailings`: the current one, if the sheet lies within it and it is not uploaded.
    ///
    /// The sheet's own folder is the second choice, as it may be one where nothing else belongs, such as Hugo's `data`.
    private static func homeOfMailings(forSheet sheetFile: String?, picturesIn pictureFolder: String)
        -> String
    {
        guard let sheetFile else { return "" }
        let suitsCurrentFolder =
            Folder.contains(sheetFile, in: ".") && !Folder.contains(".", in: pictureFolder)
        return suitsCurrentFolder ? "" : Path.folder(of: sheetFile)
    }

    package func run() throws -> Outcome {
        let batch = try Batch(
            folders: [place.privateFolder, place.pictureFolder], changesFiles: true,
            cancellation: renderer.cancellation, progress: progress)
        defer { withExtendedLifetime(batch) {} }
        let mailing = try Mailing(at: place, isForced: isForced)
        var faults = RowReports(path: sheet.path)
        let planned = plan(in: mailing, faults: &faults)
        if faults.rowCount > 0, !keepsGoing { batch.giveUpWriting() }
        // The rows all take about as long, so with enough of them no core is ever idle.
        let fillsAllCores = planned.count >= 2 * Workers.coreCount
        let results = try batch.make(planned) { item throws(Diagnostic) in
            func row() throws(Diagnostic) -> Warned<Mailing.Listing>? {
                try make(item, in: mailing, batch: batch)
            }
            return fillsAllCores ? try Workers.alone(row) : try row()
        } mayFail: { _ in
            keepsGoing
        }

        var made: [Warned<Mailing.Listing>] = []
        for (item, result) in zip(planned, results) {
            switch result {
            case .success(let files): made += [files].compactMap { $0 }
            case .failure(let fault): faults.add(fault, forRow: item.row.number)
            }
        }
        var problems = DiagnosticList()
        for fault in faults.diagnostics { problems.add(fault) }
        if faults.rowCount > 0, !keepsGoing || made.isEmpty {
            problems.add(refusal(faultyCount: faults.rowCount))
            throw problems
        }

        try FileTransaction(
            mailing.writes(of: made.map(\.output)),
            inputs: inputs, isForced: isForced
        ).commit()
        return Outcome(
            rowCount: made.count, pictureFolder: place.pictureFolder, indexPath: mailing.indexPath,
            warnings: doubts + warningsOfStrayIndex + sheet.warnings + warnings(about: made), faults: problems
        )
    }

    private func plan(in mailing: Mailing, faults: inout RowReports) -> [Planned] {
        var claims = NameClaims()
        let hasDarkFiles = model.kit == .readme || (model.kit == .email && model.heading.hasDarkPaints)
        let makesHashes = pattern.hasHash && !sheet.hasColumn(PathPattern.hashName)
        let hashes =
            makesHashes ? Mailing.identities(ofRowsOf: sheet, for: model).map(mailing.hash) : nil
        return sheet.rows.enumerated().compactMap { index, row in
            do throws(Diagnostic) {
                let path = try pattern.path(for: sheet.record(of: row), hash: hashes?[index])
                _ = try model.filled(from: row, of: sheet)
                for name in hasDarkFiles ? [path, path + EmailKit.darkSuffix] : [path] {
                    try claims.claim(name, forRow: row.number)
                }
                return Planned(row: row, path: path)
            } catch {
                faults.add(faultInCells: error, ofRow: row.number)
                return nil
            }
        }
    }

    /// Once the batch has given up writing, a row is only checked, and gives `nil`.
    private func make(_ item: Planned, in mailing: Mailing, batch: Batch)
        throws(Diagnostic) -> Warned<Mailing.Listing>?
    {
        let request = try model.filled(from: item.row, of: sheet)
        guard batch.changesFiles else {
            _ = try renderer.render(request.heading, as: request.export)
            return nil
        }
        let bundle = try bundle(for: request, named: Path.name(of: item.path), in: Path.folder(of: item.path))
        var made = mailing.madeRow(of: bundle.output, named: item.path)
        try batch.stage(&made.writes)
        let listing = Mailing.Listing(
            made, hosting: hosting, number: item.row.number, id: sheet.id(of: item.row))
        return Warned(listing, warnings: bundle.warnings)
    }

    private func bundle(for request: RenderRequest, named name: String, in subfolder: String)
        throws(Diagnostic) -> Warned<OutputBundle>
    {
        guard request.kit == .none else {
            var request = request
            request.formats = nil
            if request.email.baseURL != nil { request.email.baseURL = hosting.url(of: subfolder) }
            return try request.bundle(
                named: name, folder: Path.join(pattern.folder, subfolder), renderer: renderer)
        }
        let asset = try renderer.export(request.heading, as: request.export)
        var bundle = OutputBundle()
        bundle.add(asset.output, named: name, role: request.export.format.rawValue)
        return Warned(bundle, warnings: asset.warnings)
    }

    private var warningsOfStrayIndex: [Diagnostic] {
        let path = Path.join(place.pictureFolder, MergeIndex.fileName)
        guard File.Status(of: path) != nil, !inputs.paths.contains(path) else { return [] }
        return [
            Diagnostic(
                "\(path.quoted) lies among the pictures, and this merge did not write it",
                hint: "if it names readers, delete it and their snippets before you upload the folder")
        ]
    }

    private func refusal(faultyCount: Int) -> Diagnostic {
        let message =
            "nothing was written, as \(faultyCount.grouped) of \(sheet.rows.count.counted("row")) cannot be made"
        guard faultyCount < sheet.rows.count else { return Diagnostic(message) }
        return Diagnostic(message, hint: "mend the sheet, or make the other rows", remedy: .keepGoing)
    }

    /// One that every row has is no fault of the sheet, and so names no rows.
    private func warnings(about made: [Warned<Mailing.Listing>]) -> [Diagnostic] {
        let common = made[0].warnings.filter { warning in made.allSatisfy { $0.warnings.contains(warning) } }
        var others = RowReports(path: sheet.path)
        for files in made {
            for warning in files.warnings where !common.contains(warning) {
                others.add(warning, forRow: files.output.number)
            }
        }
        return common + others.diagnostics
    }
}

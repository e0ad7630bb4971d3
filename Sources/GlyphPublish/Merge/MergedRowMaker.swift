import GlyphFiles
import GlyphHeading
import GlyphKits
import GlyphRaster
import GlyphRecords
import GlyphSettings
import GlyphSupport

/// Makes the files of one row of a merge. Paths are as seen from the merge's folder.
struct MergedRowMaker: Sendable {
    struct Made: Sendable {
        let rowNumber: Int
        let writes: [PlannedWrite]
        let entry: MergeIndex.Entry
        let warnings: [Diagnostic]
    }

    private let model: RenderRequest
    private let sheet: Sheet
    private let folder: String
    private let renderer: Renderer
    private let hosting: Hosting
    /// What the index of an earlier merge lists.
    private let earlierByteCounts: [String: Int]

    init(_ model: RenderRequest, sheet: Sheet, folder: String, renderer: Renderer) throws(Diagnostic) {
        self.model = model
        self.sheet = sheet
        self.folder = folder
        self.renderer = renderer
        hosting = try Hosting(baseURL: model.email.baseURL, folder: "")
        earlierByteCounts = MergeIndex.byteCounts(
            in: File.contents(ofRegularFile: Path.join(folder, MergeIndex.fileName)) ?? [])
    }

    /// The message of an error goes on from the row's name.
    func request(for row: Sheet.Row) throws(Diagnostic) -> RenderRequest {
        try model.filled(from: row, of: sheet)
    }

    /// The names that no other row may have.
    func namesTaken(by path: String) -> [String] {
        let hasDarkFiles = model.kit == .readme || (model.kit == .email && model.heading.hasDarkPaints)
        return hasDarkFiles ? [path, path + EmailKit.darkSuffix] : [path]
    }

    /// Throws for nearly all that ``make(_:at:)`` would, and draws nothing.
    func check(_ row: Sheet.Row) throws(Diagnostic) {
        _ = try renderer.render(request(for: row).heading, for: model.export.format)
    }

    func make(_ row: Sheet.Row, at path: String) throws(Diagnostic) -> Made {
        let subfolder = Path.folder(of: path)
        let bundle = try bundle(for: request(for: row), named: Path.name(of: path), in: subfolder)
        let files = bundle.output.files
        let place = Path.join(folder, subfolder)
        var writes =
            model.kit == .none
            ? [plannedWrite(of: files[0].bytes, at: path)] : files.plannedWrites(into: place)
        try Folder.create(place)
        for index in writes.indices { try writes[index].stageEarly() }

        let mainPath = Path.join(subfolder, files[0].name)
        let entry = MergeIndex.Entry(
            file: mainPath, url: hosting.url(of: mainPath), width: bundle.output.width,
            height: bundle.output.height,
            byteCount: files[0].bytes.count, alt: bundle.output.label)
        return Made(rowNumber: row.number, writes: writes, entry: entry, warnings: bundle.warnings)
    }

    private func bundle(for request: RenderRequest, named name: String, in subfolder: String)
        throws(Diagnostic) -> Warned<OutputBundle>
    {
        guard request.kit == .none else {
            var request = request
            request.formats = nil
            if request.email.baseURL != nil { request.email.baseURL = hosting.url(of: subfolder) }
            return try request.bundle(named: name, folder: Path.join(folder, subfolder), renderer: renderer)
        }
        let asset = try renderer.export(request.heading, as: request.export)
        var bundle = OutputBundle()
        bundle.add(asset.output, named: name, role: request.export.format.rawValue)
        return Warned(bundle, warnings: asset.warnings)
    }

    /// A cell chose the name, so the file that has it may be the user's own.
    private func plannedWrite(of bytes: [UInt8], at path: String) -> PlannedWrite {
        let fullPath = Path.join(folder, path)
        return PlannedWrite(bytes, to: fullPath) { oldBytes in
            if earlierByteCounts[path] == oldBytes.count || VersionOneEncoding.matches(oldBytes) {
                return .made
            }
            return OwnOutput.provenance(of: oldBytes, at: fullPath)
        }
    }
}

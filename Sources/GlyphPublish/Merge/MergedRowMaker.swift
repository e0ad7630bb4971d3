import GlyphExport
import GlyphFiles
import GlyphHeading
import GlyphKits
import GlyphRecords
import GlyphSettings
import GlyphSupport

/// Makes the files of one row of a merge. Paths are as seen from the merge's folder.
struct MergedRowMaker: Sendable {
    struct Made: Sendable {
        let files: Mailing.MadeRow
        let entry: MergeIndex.Entry
        let warnings: [Diagnostic]
    }

    let model: RenderRequest
    private let sheet: Sheet
    private let folder: String
    private let renderer: Renderer
    private let hosting: Hosting

    init(_ model: RenderRequest, sheet: Sheet, folder: String, renderer: Renderer) throws(Diagnostic) {
        self.model = model
        self.sheet = sheet
        self.folder = folder
        self.renderer = renderer
        hosting = try Hosting(baseURL: model.email.baseURL, folder: "")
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

    /// Throws for nearly all that ``make(_:at:in:batch:)`` would, and draws nothing.
    func check(_ row: Sheet.Row) throws(Diagnostic) {
        _ = try renderer.render(request(for: row).heading, as: model.export)
    }

    func make(_ row: Sheet.Row, at path: String, in mailing: Mailing, batch: Batch) throws(Diagnostic) -> Made
    {
        let bundle = try bundle(for: request(for: row), named: Path.name(of: path), in: Path.folder(of: path))
        var files = mailing.madeRow(of: bundle.output, named: path)
        try batch.stage(&files.writes)
        let entry = MergeIndex.Entry(
            made: files.row, url: hosting.url(of: files.row.files[0]), rowNumber: row.number,
            id: sheet.id(of: row))
        return Made(files: files, entry: entry, warnings: bundle.warnings)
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
}

extension RenderRequest {
    /// The fields of the link. One that is no column is a tag of a mail service, and stays as it is.
    var namesInLink: [String] { Record.Field.all(in: email.link ?? "").map(\.name) }

    /// Refuses a field of the link that would stay there by mistake, or would be filled otherwise than was meant.
    func checkLink(against sheet: Sheet) throws(Diagnostic) {
        for field in Record.Field.all(in: email.link ?? "") {
            if sheet.hasColumn(field.name) {
                try field.refuseFilter()
            } else {
                try sheet.refuseMisspelling(of: field)
            }
        }
    }

    /// The request with the values of a row. The message of an error goes on from the row's name.
    func filled(from row: Sheet.Row, of sheet: Sheet) throws(Diagnostic) -> RenderRequest {
        let record = try sheet.record(of: row)
        guard var request = try filled(from: record) else {
            throw Diagnostic("leaves the heading with no text")
        }
        guard let link = email.link else { return request }
        request.email.link = try Record.Field.replacing(in: link) { field throws(Diagnostic) in
            guard sheet.hasColumn(field.name) else { return field.spelling }
            let value = try record.value(of: field)
            // Within an address, a value is text. Only at its start can it be an address itself.
            return link.hasPrefix(field.spelling) ? value : value.urlPath.replacing("/", with: "%2F")
        }
        return request
    }
}

import GlyphFiles
import GlyphRecords
import GlyphSettings
import GlyphSupport

/// A heading with `each`, which is made once for every row of a CSV or JSON file.
struct SheetCollection {
    private(set) var entries: [Site.Entry] = []
    /// What is wrong with single rows.
    private(set) var faults: [Diagnostic] = []
    let warnings: [Diagnostic]

    /// The columns that may name a public row, the best first. Failing these, the first field of the text does.
    private static let keyNames = ["id", "slug"]

    /// - Parameter model: The heading, with fields in its texts.
    init(_ model: Site.Entry, sheetPath: String, siteFolder: String, inputs: InputFiles) throws(Diagnostic) {
        let fields = model.request.fields
        let sheet = try Sheet(
            inputs.read(sheetPath, limit: Limits.sheetFileBytes), path: sheetPath, encoding: model.encoding,
            fields: fields, optionalNames: Self.keyNames + model.request.namesInLink)
        warnings = sheet.warnings
        guard !sheet.rows.isEmpty else {
            throw Diagnostic(
                "\(sheetPath.quoted) has no rows to make", hint: "add some, or remove the heading")
        }
        try model.request.checkLink(against: sheet)
        let keyName = (Self.keyNames + fields.map(\.name)).first(where: sheet.hasColumn)
        guard keyName != nil || !model.isSheetPublic else {
            throw Diagnostic(
                "nothing in \(sheetPath.quoted) names the files of a row", hint: "add a column called id")
        }

        var reports = RowReports(path: sheetPath)
        var claims = NameClaims()
        let path = Site.Page.path(of: sheetPath, from: siteFolder)
        for (row, identity) in zip(sheet.rows, Mailing.identities(ofRowsOf: sheet, for: model.request)) {
            do throws(Diagnostic) {
                let record = try sheet.record(of: row)
                var entry = model
                entry.request = try model.request.filled(from: row, of: sheet)
                var key = String(row.number)
                if model.isSheetPublic, let keyName {
                    guard let cell = record[keyName] else {
                        throw Diagnostic("has no \(keyName.quoted), which names its files")
                    }
                    key = cell
                } else {
                    entry.reader = Site.Reader(identity: identity, id: sheet.id(of: row))
                }
                entry.name = "\(model.name)--\(Site.Page.name(from: [key[...]], hashing: key))"
                try claims.claim(entry.name, forRow: row.number)
                entry.page = Site.Page(
                    collection: model.name, path: "\(path)#\(key)", file: sheetPath,
                    valueHash: try model.request.hash(ofValuesIn: record) + (entry.request.email.link ?? ""),
                    row: row.number)
                entries.append(entry)
            } catch {
                reports.add(faultInCells: error, ofRow: row.number)
            }
        }
        faults = reports.diagnostics
    }
}

import GlyphFiles
import GlyphRecords
import GlyphSettings
import GlyphSupport

/// A heading with `each`, which is made once for every row of a CSV or JSON file.
struct SheetCollection {
    private(set) var entries: [Site.Entry] = []
    /// What is wrong with single rows.
    private(set) var faults: [Diagnostic] = []
    private(set) var warnings: [Diagnostic] = []

    /// The columns that may name a row, the best first. Failing these, the first field of the text does.
    private static let keyNames = ["id", "slug"]

    /// - Parameter model: The heading, with fields in its texts.
    init(_ model: Site.Entry, sheetPath: String, siteFolder: String, inputs: InputFiles) throws(Diagnostic) {
        let fields = model.request.fields
        let sheet = try Sheet(
            inputs.read(sheetPath, limit: Limits.sheetFileBytes), path: sheetPath, encoding: model.encoding,
            fields: fields,
            optionalNames: Self.keyNames + model.request.namesInLink)
        warnings = sheet.warnings
        guard !sheet.rows.isEmpty else {
            warnings.append(
                Diagnostic("\(sheetPath.quoted) has no rows, so \(model.name.quoted) makes nothing"))
            return
        }
        guard let keyName = (Self.keyNames + fields.map(\.name)).first(where: sheet.hasColumn) else {
            throw Diagnostic(
                "nothing in \(sheetPath.quoted) names the files of a row", hint: "add a column called id")
        }

        var reports = RowReports(path: sheetPath)
        var claims = NameClaims()
        for row in sheet.rows {
            do throws(Diagnostic) {
                let record = try sheet.record(of: row)
                guard let key = record[keyName] else {
                    throw Diagnostic("has no \(keyName.quoted), which names its files")
                }
                var entry = model
                entry.request = try model.request.filled(from: row, of: sheet)
                entry.name = "\(model.name)--\(Site.Page.name(from: [key[...]], hashing: key))"
                try claims.claim(entry.name, forRow: row.number)
                entry.page = Site.Page(
                    collection: model.name, path: "\(Site.Page.path(of: sheetPath, from: siteFolder))#\(key)",
                    file: sheetPath,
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

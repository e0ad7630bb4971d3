import GlyphSupport

/// The rows of a CSV or JSON file, each of which is to become a heading.
package struct Sheet: Sendable {
    package struct Row: Sendable {
        /// As a spreadsheet numbers it. In JSON, the first item is row 1.
        package let number: Int
        let cells: [String]
        /// Why its cells cannot be trusted, as what follows "row 7".
        var fault: Diagnostic?
    }

    package let path: String
    /// Without those that are empty.
    package let rows: [Row]
    package private(set) var warnings: [Diagnostic] = []
    /// By the name of a field.
    private var columns: [String: Int] = [:]

    /// - Parameters:
    ///   - encoding: The name of one that is not Unicode.
    ///   - fields: Those that will be filled. They also tell the header from a title above it.
    ///   - optionalNames: Columns that are of use if they are there.
    package init(
        _ bytes: [UInt8], path: String, encoding: String? = nil, fields: [Record.Field],
        optionalNames: [String] = []
    ) throws(Diagnostic) {
        let text = try SheetText.decode(bytes, path: path, encoding: encoding)
        let isJSON = path.lowercased().hasSuffix(".json") || JSONTable.opens(text)
        let wanted = Set((fields.map(\.name) + optionalNames).map(Table.key))
        let table =
            isJSON
            ? try JSONTable.read(text, path: path) : try CSVTable.read(text, path: path, wanted: wanted)
        guard table.rows.count <= Limits.sheetRows else {
            throw Diagnostic(
                "\(path.quoted) is past the limit of \(Limits.sheetRows.counted("row"))", hint: "split it")
        }
        self.path = path
        rows = table.rows
        if encoding != nil, let doubt = SheetText.doubt(about: text, decodedFrom: bytes, path: path) {
            warnings.append(doubt)
        }
        if rows.isEmpty, table.header.isEmpty { return }

        for name in fields.map(\.name) + optionalNames { columns[name] = try column(named: name, in: table) }
        for field in fields.uniqued(by: \.self) where columns[field.name] == nil {
            let names = table.header.map(\.trimmed).filter { !$0.isEmpty }
            let listing = "its columns are \(names.map(\.quoted).listed(atMost: 12))"
            let complaint = Diagnostic(
                "\(path.quoted) has no column \(field.name.quoted)",
                hint: Suggestion.hint(for: field.name, in: names) ?? listing)
            guard field.fallback != nil else { throw complaint }
            warnings.append(complaint)
        }
    }

    /// Whether a path names one sheet, and not a page or a pattern of pages.
    package static func isNamed(by path: String) -> Bool {
        !path.contains("*")
            && [".csv", ".tsv", ".json", ".xlsx"].contains(where: path.lowercased().hasSuffix)
    }

    package func hasColumn(_ name: String) -> Bool { columns[name] != nil }

    /// The values of the columns that were asked for. The message of an error follows the words "row 7".
    package func record(of row: Row) throws(Diagnostic) -> Record {
        if let fault = row.fault { throw fault }
        var record = Record()
        for (name, column) in columns where column < row.cells.count && record[name] == nil {
            record.add(row.cells[column], to: name)
        }
        return record
    }

    private func column(named name: String, in table: Table) throws(Diagnostic) -> Int? {
        let key = Table.key(name)
        let matches = table.header.indices.filter { !key.isEmpty && Table.key(table.header[$0]) == key }
        guard matches.count <= 1 else {
            throw Diagnostic(
                "\(path.quoted) has \(matches.count) columns called \(name.quoted)",
                hint: "rename all but one")
        }
        return matches.first
    }
}

/// What a file of either format holds.
struct Table {
    var header: [String] = []
    var rows: [Sheet.Row] = []

    /// What is compared of a column's name. `First Name`, `first_name` and `firstName` are one.
    static func key(_ name: String) -> String {
        name.lowercased().filter { !$0.isWhitespace && !"_-\u{FEFF}\u{200B}".contains($0) }
    }
}

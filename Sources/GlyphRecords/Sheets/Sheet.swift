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
    /// The names of the columns, and what is compared of them.
    private var header: [String] = []
    private var keys: [String] = []
    private var idColumn: Int?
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
        let isJSON = JSONTable.endings.contains(where: path.lowercased().hasSuffix) || JSONTable.opens(text)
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
        if rows.isEmpty, table.header.isEmpty { return }

        for name in fields.map(\.name) + optionalNames { columns[name] = try column(named: name, in: table) }
        header = table.header
        keys = header.map(Table.key)
        idColumn = ["id", "slug", "email", "emailaddress"].compactMap(keys.firstIndex).first
        for field in fields.uniqued(by: \.self) {
            try field.refuseFilter()
            guard columns[field.name] == nil else { continue }
            try refuseMisspelling(of: field)
            let names = header.map(\.trimmed).filter { !$0.isEmpty }
            let listing = "its columns are \(names.map(\.quoted).listed(atMost: 12))"
            let complaint = Diagnostic(
                "\(path.quoted) has no column \(field.name.quoted)",
                hint: Suggestion.hint(for: field.name, in: names) ?? listing)
            guard field.fallback != nil else { throw complaint }
            warnings.append(complaint)
        }
    }

    /// Refuses a field that names no column, but nearly does.
    package func refuseMisspelling(of field: Record.Field) throws(Diagnostic) {
        // Too many names are near one as short as `id`.
        guard let key = Suggestion.correction(of: Table.key(field.name), in: keys.filter { $0.count > 2 }),
            let column = keys.firstIndex(of: key)
        else { return }
        throw Diagnostic(
            "\(path.quoted) has no column \(field.name.quoted)",
            hint: "did you mean \(header[column].trimmed.quoted)?")
    }

    /// Whether a path names one sheet, and not a page or a pattern of pages.
    package static func isNamed(by path: String) -> Bool {
        !path.contains("*")
            && ([".csv", ".tsv", ".xlsx"] + JSONTable.endings).contains(where: path.lowercased().hasSuffix)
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

    /// All that a row says, in a form that does not depend on the order of the columns.
    package func content(of row: Row) -> [String] {
        zip(keys, row.cells).filter { !$1.isInvisible }.map { "\($0)=\($1.trimmed)" }.sorted()
    }

    /// The cell by which a mail service may know a row's reader; empty if there is none.
    package func id(of row: Row) -> String {
        idColumn.flatMap { row.cells.dropFirst($0).first?.trimmed } ?? ""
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

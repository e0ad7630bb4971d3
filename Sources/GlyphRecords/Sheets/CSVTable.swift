import CGlyphCSV
import GlyphSupport

/// One reading of a CSV file: with one delimiter, and with the row that is most like a header as its header.
struct CSVTable {
    private static let delimiters = Array(",;\t|".utf8)
    /// The header is among this many of the first rows that are not empty.
    private static let deepestHeader = 50

    private var table = Table()
    private let rowWithOpenQuote: Int?
    /// How many of the wanted columns the header names.
    private var matchCount = 0

    /// Of all readings, takes the one whose header names the most of the wanted columns.
    ///
    /// - Parameter wanted: The keys of those columns.
    static func read(_ text: String, path: String, wanted: Set<String>) throws(Diagnostic) -> Table {
        let (declared, bytes) = declaredDelimiter(in: Array(text.utf8))
        let delimiters = declared.map { [$0] } ?? delimiters
        var best = CSVTable(bytes, delimiter: delimiters[0], wanted: wanted)
        // A sheet of one column may have commas in its cells, and no delimiter at all.
        for delimiter in delimiters.dropFirst()
        where best.table.header.count <= 1 || bytes.contains(delimiter) {
            let other = CSVTable(bytes, delimiter: delimiter, wanted: wanted)
            if best.merit.lexicographicallyPrecedes(other.merit) { best = other }
        }
        if let row = best.rowWithOpenQuote {
            throw Diagnostic(
                "row \(row + 1) of \(path.quoted) opens a quote that is not closed at the end of its cell",
                hint: #"put the whole cell in quotes, and write each quote within it twice, as in "5"" nail""#
            )
        }
        guard !best.table.header.isEmpty else { throw Diagnostic("\(path.quoted) is empty") }
        return best.table
    }

    /// Excel takes a first line such as `sep=~` to name the delimiter, and does not count it as a row.
    private static func declaredDelimiter(in text: [UInt8]) -> (delimiter: UInt8?, rest: [UInt8]) {
        let firstLine = text.prefix { $0 != UInt8(ascii: "\n") }
        let declaration = String(decoding: firstLine.prefix(10), as: UTF8.self).filter { $0 != "\"" }
        guard declaration.lowercased().hasPrefix("sep="), declaration.utf8.count == 5 else {
            return (nil, text)
        }
        return (declaration.utf8.last, Array(text.dropFirst(firstLine.count + 1)))
    }

    private init(_ text: [UInt8], delimiter: UInt8, wanted: Set<String>) {
        let parser = CSVParser(text, delimiter: delimiter)
        rowWithOpenQuote = parser.rowWithOpenQuote
        let filled = parser.rows.indices.filter { Self.width(of: parser.rows[$0]) > 0 }
        func likeness(_ index: Int) -> [Int] {
            let cells = parser.rows[index]
            return [wanted.intersection(cells.map(Table.key)).count, cells.count { !$0.trimmed.isEmpty }]
        }
        let candidates = filled.prefix(Self.deepestHeader).map { (index: $0, likeness: likeness($0)) }
        guard let header = candidates.max(by: { $0.likeness.lexicographicallyPrecedes($1.likeness) }) else {
            return
        }
        matchCount = header.likeness[0]
        table.header = parser.rows[header.index]

        for index in filled where index > header.index {
            let cells = parser.rows[index]
            // Files that were joined have the header again.
            if cells.count > 1, cells == table.header { continue }
            var row = Sheet.Row(number: index + 1, cells: cells.map(Self.text))
            if Self.width(of: cells) > Self.width(of: table.header) {
                row.fault = Diagnostic(
                    "has more cells than the header",
                    hint: "put quotes around a cell that holds the separator, or give the column a name")
            }
            table.rows.append(row)
        }
    }

    /// Exports write `="00123"`, so that Excel keeps the zeros.
    private static func text(ofCell cell: String) -> String {
        guard cell.utf8.count >= 3, cell.hasPrefix("=\""), cell.hasSuffix("\"") else { return cell }
        let inner = String(cell.dropFirst(2).dropLast())
        let isOneText = !inner.replacing("\"\"", with: "").contains("\"")
        return isOneText ? inner.replacing("\"\"", with: "\"") : cell
    }

    /// What readings are compared by, the weightiest first.
    private var merit: [Int] {
        let faultCount =
            table.rows.count { $0.fault != nil } + (rowWithOpenQuote == nil ? 0 : Limits.sheetFileBytes)
        return [matchCount, Self.width(of: table.header), -faultCount]
    }

    /// Without the blank cells at the end.
    private static func width(of cells: [String]) -> Int {
        cells.lastIndex { !$0.isInvisible }.map { $0 + 1 } ?? 0
    }
}

/// Cuts a text into rows and cells, with libcsv.
final class CSVParser {
    /// With those that are empty, so that an index is one less than the row's number in a spreadsheet.
    private(set) var rows: [[String]] = []
    /// The index of the row in which a quote is opened and not closed, which would swallow the rows after it.
    private(set) var rowWithOpenQuote: Int?
    private var cells: [String] = []

    /// - Parameter text: Its lines end in "\n".
    init(_ text: [UInt8], delimiter: UInt8) {
        if parse(text, delimiter: delimiter, isStrict: true) { return }
        // People type quotes within a cell, as in 5" nail. That is harmless unless the cell runs on past its line.
        let text = Self.quotingCellsThatOpenWithAQuotedWord(in: text, delimiter: delimiter)
        let isClosed = parse(text, delimiter: delimiter, isStrict: false)
        rowWithOpenQuote = firstRowThatRunsOn(in: text) ?? (isClosed ? nil : rows.count)
    }

    /// libcsv would take the first quote of a cell such as `"Big" Al` to be open until the next quoted cell.
    private static func quotingCellsThatOpenWithAQuotedWord(in text: [UInt8], delimiter: UInt8) -> [UInt8] {
        var result: [UInt8] = []
        var isInQuotes = false
        var rest = text[...]
        while !rest.isEmpty {
            let piece = rest.prefix { $0 != delimiter && $0 != lineEnd }
            let quoteCount = piece.count { $0 == quote }
            let opensQuotes = !isInQuotes && piece.first == quote
            if opensQuotes, quoteCount.isMultiple(of: 2), isWordInQuotesAndMore(piece) {
                result += [quote] + piece.flatMap { $0 == quote ? [$0, $0] : [$0] } + [quote]
            } else {
                if opensQuotes || isInQuotes, !quoteCount.isMultiple(of: 2) { isInQuotes.toggle() }
                result += piece
            }
            result += rest[piece.endIndex...].prefix(1)
            rest = rest[piece.endIndex...].dropFirst()
        }
        return result
    }

    /// A quote after a space opens a word, and so does not close the first.
    private static func isWordInQuotesAndMore(_ cell: ArraySlice<UInt8>) -> Bool {
        let space = UInt8(ascii: " ")
        let word = cell.dropFirst().prefix { $0 != quote }
        return word.last != space && cell.last { $0 != space } != quote
    }

    /// A cell of several lines may have quotes in it too. It is sound if the text has it with each of them doubled.
    private func firstRowThatRunsOn(in text: [UInt8]) -> Int? {
        var rest = text[...]
        for (index, row) in rows.enumerated() {
            for cell in row.map(\.utf8) where cell.contains(Self.quote) && cell.contains(Self.lineEnd) {
                let escaped = cell.flatMap { $0 == Self.quote ? [$0, $0] : [$0] }
                guard let place = rest.firstRange(of: [Self.quote] + escaped + [Self.quote]) else {
                    return index
                }
                rest = rest[place.upperBound...]
            }
        }
        return nil
    }

    private static let quote = UInt8(ascii: "\"")
    private static let lineEnd = UInt8(ascii: "\n")

    /// Returns whether it came to the end.
    private func parse(_ text: [UInt8], delimiter: UInt8, isStrict: Bool) -> Bool {
        rows = []
        cells = []
        var parser = csv_parser()
        csv_init(&parser, UInt8(CSV_REPALL_NL | (isStrict ? CSV_STRICT : 0)))
        defer { csv_free(&parser) }
        csv_set_delim(&parser, delimiter)
        // The buffer of a cell grows by this much at a time.
        csv_set_blk_size(&parser, 1 << 20)

        typealias Context = UnsafeMutableRawPointer?
        let endCell: @convention(c) (UnsafeMutableRawPointer?, Int, Context) -> Void = {
            bytes, count, context in
            let cell = String(decoding: UnsafeRawBufferPointer(start: bytes, count: count), as: UTF8.self)
            CSVParser.parser(in: context)?.cells.append(cell)
        }
        let endRow: @convention(c) (Int32, Context) -> Void = { _, context in
            guard let parser = CSVParser.parser(in: context) else { return }
            parser.rows.append(exchange(&parser.cells, with: []))
        }
        // Once the last line has ended too, only a cell in open quotes can be left.
        let lines = text.last == Self.lineEnd ? text : text + [Self.lineEnd]
        let readCount = csv_parse(
            &parser, lines, lines.count, endCell, endRow, Unmanaged.passUnretained(self).toOpaque())
        return readCount == lines.count && parser.quoted == 0
    }

    private static func parser(in context: UnsafeMutableRawPointer?) -> CSVParser? {
        context.map { Unmanaged<CSVParser>.fromOpaque($0).takeUnretainedValue() }
    }
}

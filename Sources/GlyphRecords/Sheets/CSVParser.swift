import CGlyphCSV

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
        let isClosed = parse(text, delimiter: delimiter, isStrict: false)
        let runsOn = rows.firstIndex {
            $0.contains { $0.utf8.contains(Self.quote) && $0.utf8.contains(Self.lineEnd) }
        }
        rowWithOpenQuote = runsOn ?? (isClosed ? nil : rows.count)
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

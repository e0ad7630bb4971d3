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

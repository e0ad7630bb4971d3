import GlyphPlatform
import GlyphSupport

/// Reads a list of JSON objects, or one on each line, as a table. A key within another is the column `outer.inner`.
enum JSONTable {
    /// How the names of such files end.
    static let endings = [".json", ".jsonl", ".ndjson"]

    /// Whether a text starts as such a list does.
    static func opens(_ text: String) -> Bool {
        let start = text.lazy.filter { !$0.isWhitespace }.prefix(2)
        return ["[{", "[]", "{\""].contains(String(start))
    }

    static func read(_ text: String, path: String) throws(Diagnostic) -> Table {
        var table = Table()
        var columns: [String: Int] = [:]
        for (index, item) in try items(in: text, path: path).enumerated() {
            guard item.isObject else {
                let fault = Diagnostic("is not an object", hint: #"write each row as {"name": "value"}"#)
                table.rows.append(Sheet.Row(number: index + 1, cells: [], fault: fault))
                continue
            }
            var cells: [String] = []
            for (name, value) in item.values(named: "") {
                let column = columns[Table.key(name)] ?? table.header.count
                if column == table.header.count {
                    guard column < Limits.sheetColumns else {
                        throw Diagnostic(
                            "\(path.quoted) is past the limit of \(Limits.sheetColumns.counted("key"))")
                    }
                    columns[Table.key(name)] = column
                    table.header.append(name)
                }
                cells += repeatElement("", count: max(column + 1 - cells.count, 0))
                cells[column] += cells[column].isEmpty || value.isEmpty ? value : ", " + value
            }
            if cells.contains(where: { !$0.trimmed.isEmpty }) {
                table.rows.append(Sheet.Row(number: index + 1, cells: cells))
            }
        }
        return table
    }

    private static func items(in text: String, path: String) throws(Diagnostic) -> [Value] {
        let bytes = numbersAsTexts(in: text)
        let lines = bytes.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
        let filledLines = lines.indices.filter { lines[$0].contains { $0 > UInt8(ascii: " ") } }
        let firstLine = filledLines.first.map { String(decoding: lines[$0], as: UTF8.self).trimmed } ?? ""
        if filledLines.count > 1, firstLine.hasPrefix("{"), firstLine.hasSuffix("}") {
            return try filledLines.map { index throws(Diagnostic) in
                try value(in: lines[index], startingOnLine: index + 1, path: path)
            }
        }
        let root = try value(in: bytes[...], startingOnLine: 1, path: path)
        if let items = root.items { return items }
        if case .object(let members) = root {
            // The list may be the only one in an object, as a web service most often sends it.
            let lists = members.values.compactMap(\.items).filter { $0.contains(where: \.isObject) }
            let isOneLineOfLines =
                lists.isEmpty && filledLines.count == 1 && !path.lowercased().hasSuffix(".json")
            if isOneLineOfLines { return [root] }
            if lists.count == 1 { return lists[0] }
        }
        throw Diagnostic("\(path.quoted) is not a list of rows", hint: #"write it as [{"name": "value"}, …]"#)
    }

    private static func value(in bytes: ArraySlice<UInt8>, startingOnLine firstLine: Int, path: String)
        throws(Diagnostic) -> Value
    {
        do {
            return try JSONDecoder().decode(Value.self, from: Data(bytes))
        } catch {
            // The decoder gives the line only in its description, and gives none if the text ends too soon.
            let afterLabel = String(describing: error).split(separator: "line").dropFirst().last ?? ""
            let digits = afterLabel.drop { !$0.isNumber }.prefix(while: \.isNumber)
            let line = Int(digits) ?? bytes.dropLast().count { $0 == UInt8(ascii: "\n") } + 1
            throw Diagnostic(
                "\(path.quoted) is not valid JSON, on line \(firstLine + line - 1)",
                hint: "look for a missing comma, quote or bracket")
        }
    }

    /// The text with quotes around each number. The decoder would make 19.9 of 19.90, and has no room for 1e200.
    private static func numbersAsTexts(in text: String) -> [UInt8] {
        let quote = UInt8(ascii: "\"")
        var result: [UInt8] = []
        var isInText = false
        var isEscaped = false
        var isInNumber = false
        for byte in text.utf8 {
            let isNumeral = !isInText && (isInNumber ? "0123456789+-.eE" : "0123456789-").utf8.contains(byte)
            if isNumeral != isInNumber { result.append(quote) }
            isInNumber = isNumeral
            if byte == quote, !isEscaped { isInText.toggle() }
            isEscaped = !isEscaped && byte == UInt8(ascii: "\\")
            result.append(byte)
        }
        return isInNumber ? result + [quote] : result
    }

    private enum Value: Decodable {
        /// Empty for null.
        case text(String)
        case list([Value])
        case object([String: Value])

        init(from decoder: any Decoder) throws {
            let container = try decoder.singleValueContainer()
            if container.decodeNil() {
                self = .text("")
            } else if let text = try Self.decode(String.self, from: container) {
                self = .text(text)
            } else if let members = try Self.decode([String: Value].self, from: container) {
                self = .object(members)
            } else if let items = try Self.decode([Value].self, from: container) {
                self = .list(items)
            } else {
                self = .text(String(try container.decode(Bool.self)))
            }
        }

        /// `nil` if the value is of another kind.
        private static func decode<Kind: Decodable>(
            _ kind: Kind.Type, from container: any SingleValueDecodingContainer
        ) throws -> Kind? {
            do { return try container.decode(kind) } catch DecodingError.typeMismatch { return nil }
        }

        var isObject: Bool {
            if case .object = self { true } else { false }
        }

        var items: [Value]? {
            if case .list(let items) = self { items } else { nil }
        }

        /// Each text within, with the name of its column.
        func values(named name: String) -> [(name: String, value: String)] {
            switch self {
            case .text(let text): [(name, text)]
            case .list(let items): items.flatMap { $0.values(named: name) }
            case .object(let members):
                members.sorted { $0.key < $1.key }.flatMap {
                    $0.value.values(named: name.isEmpty ? $0.key : name + "." + $0.key)
                }
            }
        }
    }
}

import GlyphPlatform
import GlyphSupport

/// Reads a list of JSON objects as a table. A key within another is the column `outer.inner`.
enum JSONTable {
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

    /// The list may be the only one in an object, as a web service most often sends it.
    private static func items(in text: String, path: String) throws(Diagnostic) -> [Value] {
        let root: Value
        do {
            root = try JSONDecoder().decode(Value.self, from: Data(text.utf8))
        } catch {
            throw Diagnostic(
                "\(path.quoted) is not valid JSON\(Self.cause(of: error).map { ": " + $0 } ?? "")",
                hint: "look for a missing comma, quote or bracket")
        }
        if let items = root.items { return items }
        if case .object(let members) = root {
            let lists = members.values.compactMap(\.items).filter { $0.contains(where: \.isObject) }
            if lists.count == 1 { return lists[0] }
        }
        throw Diagnostic("\(path.quoted) is not a list of rows", hint: #"write it as [{"name": "value"}, …]"#)
    }

    private static func cause(of error: any Error) -> String? {
        guard case .dataCorrupted(let context)? = error as? DecodingError else { return nil }
        return context.underlyingError.map { String(describing: $0).printable }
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
            } else if let flag = try Self.decode(Bool.self, from: container) {
                self = .text(String(flag))
            } else {
                // A decimal keeps all the digits of a long id.
                self = .text(try container.decode(Decimal.self).description)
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

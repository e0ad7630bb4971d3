/// A JSON value to write. Members keep their order, so the same data gives the same bytes.
package enum JSON: Sendable {
    case null
    case bool(Bool)
    case number(Double)
    case string(String)
    case array([JSON])
    case object([(key: String, value: JSON)])

    package init(_ members: KeyValuePairs<String, JSON>) { self = .object(Array(members)) }
    package init(_ text: String?) { self = text.map(JSON.string) ?? .null }
    package init(_ number: Int) { self = .number(Double(number)) }
    package init(_ texts: [String]) { self = .array(texts.map(JSON.string)) }

    /// The value, indented by two spaces a level, with a final line end.
    package var text: String {
        var output = ""
        write(to: &output, indent: "\n")
        return output + "\n"
    }

    private func write(to output: inout String, indent: String) {
        switch self {
        case .null: output += "null"
        case .bool(let value): output += String(value)
        case .number(let value): output += value.decimal()
        case .string(let text): Self.write(text, to: &output)
        case .array(let items):
            Self.write(items.map { (nil, $0) }, in: ("[", "]"), to: &output, indent: indent)
        case .object(let members):
            Self.write(members.map { ($0.key, $0.value) }, in: ("{", "}"), to: &output, indent: indent)
        }
    }

    private static func write(
        _ entries: [(String?, JSON)], in brackets: (String, String), to output: inout String, indent: String
    ) {
        output += brackets.0
        let inner = indent + "  "
        for (index, (key, value)) in entries.enumerated() {
            output += index > 0 ? "," + inner : inner
            if let key {
                write(key, to: &output)
                output += ": "
            }
            value.write(to: &output, indent: inner)
        }
        output += entries.isEmpty ? brackets.1 : indent + brackets.1
    }

    private static func write(_ text: String, to output: inout String) {
        output += "\""
        for scalar in text.unicodeScalars {
            switch scalar.value {
            case 0x22, 0x5C: output += "\\\(scalar)"
            case 0x0A: output += "\\n"
            case ..<0x20, 0x7F...0x9F: output += "\\u" + scalar.codePoint.dropFirst(2)
            default: output.unicodeScalars.append(scalar)
            }
        }
        output += "\""
    }
}

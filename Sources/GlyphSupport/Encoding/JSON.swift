/// A JSON value to write. Members keep their order, so the same data gives the same bytes.
///
/// `JSONEncoder` cannot do this job: it writes members either sorted or in an order that varies from run to run,
/// and it spaces them and spells numbers in its own way.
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
        write(to: &output, lineBreak: "\n")
        return output + "\n"
    }

    /// - Parameter lineBreak: A line end, and the indentation of the line on which the value starts.
    private func write(to output: inout String, lineBreak: String) {
        switch self {
        case .null: output += "null"
        case .bool(let value): output += String(value)
        case .number(let value): output += value.decimal()
        case .string(let text): Self.writeQuoted(text, to: &output)
        case .array(let items):
            output += "["
            Self.write(items.map { (nil, $0) }, to: &output, lineBreak: lineBreak)
            output += "]"
        case .object(let members):
            output += "{"
            Self.write(members.map { ($0.key, $0.value) }, to: &output, lineBreak: lineBreak)
            output += "}"
        }
    }

    /// Writes the items of an array, or the members of an object.
    private static func write(
        _ entries: [(key: String?, value: JSON)], to output: inout String, lineBreak: String
    ) {
        guard !entries.isEmpty else { return }
        let innerBreak = lineBreak + "  "
        for (index, entry) in entries.enumerated() {
            if index > 0 { output += "," }
            output += innerBreak
            if let key = entry.key {
                writeQuoted(key, to: &output)
                output += ": "
            }
            entry.value.write(to: &output, lineBreak: innerBreak)
        }
        output += lineBreak
    }

    private static func writeQuoted(_ text: String, to output: inout String) {
        output += "\""
        for scalar in text.unicodeScalars {
            switch scalar {
            case "\"", "\\": output += "\\\(scalar)"
            case "\n": output += "\\n"
            case _ where scalar.isControlCode: output += "\\u" + scalar.codePoint.dropFirst("U+".count)
            default: output.unicodeScalars.append(scalar)
            }
        }
        output += "\""
    }
}

extension JSON: ExpressibleByStringLiteral, ExpressibleByDictionaryLiteral {
    package init(stringLiteral text: String) { self = .string(text) }
    package init(dictionaryLiteral members: (String, JSON)...) { self = .object(members) }
}

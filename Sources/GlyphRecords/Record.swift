import GlyphSupport
import GlyphYAML

/// The named values of one page or one row of a sheet, from which a heading is made. Each is plain text.
package struct Record: Sendable {
    private struct Value {
        let text: String
        /// Which item of the outermost list it is in; 0 if it is in none.
        let item: Int
    }

    /// By name, in lower case. A list has several.
    private var values: [String: [Value]] = [:]
    /// Why some fields could not be read, by their outermost names in lower case.
    private var faults: [String: Diagnostic] = [:]

    package init() {}

    /// The names of its fields, in order.
    package var names: [String] { values.keys.sorted() }

    /// The value of a field, whatever the letter case of its name; `nil` if that is missing or blank.
    ///
    /// The items of a list are joined by commas. As in Hugo, a field may also stand under `params`.
    package subscript(name: String) -> String? {
        let own = list(name)
        let texts = own.isEmpty ? list("params." + name) : own
        return texts.isEmpty ? nil : texts.joined(separator: ", ")
    }

    /// The items of a field. A single value is a list of one.
    package func list(_ name: String) -> [String] { values[name.lowercased(), default: []].map(\.text) }

    /// The fields within a field; for a list, those of each of its items.
    package func records(in name: String) -> [Record] {
        let prefix = name.lowercased() + "."
        var recordsByItem: [Int: Record] = [:]
        for (key, values) in values where key.hasPrefix(prefix) {
            for value in values {
                recordsByItem[value.item, default: Record()].add(
                    value.text, to: String(key.dropFirst(prefix.count)))
            }
        }
        return recordsByItem.sorted { $0.key < $1.key }.map(\.value)
    }

    /// A record with one field, which holds all of these.
    package func placed(under name: String) -> Record {
        var outer = Record()
        for (key, value) in values { outer.values["\(name.lowercased()).\(key)"] = value }
        return outer
    }

    /// Why a field could not be read; `nil` if it could, or is not there.
    package func fault(in name: String) -> Diagnostic? {
        faults[Self.outermostField(of: name)]
    }

    /// Adds a value to those that the field has, unless nothing of it would show.
    package mutating func add(_ value: String, to name: String, item: Int = 0) {
        guard !value.isInvisible else { return }
        values[name.lowercased(), default: []].append(Value(text: value.trimmed, item: item))
    }

    mutating func add(_ fault: Diagnostic, to name: String) { faults[Self.outermostField(of: name)] = fault }

    private static func outermostField(of name: String) -> String {
        name.lowercased().prefix { $0 != "." }.trimmed
    }
}

extension Record {
    /// A language in which fields are written.
    package enum Syntax {
        /// JSON is a part of it.
        case yaml
        case toml
    }

    /// With more faults than this, a text is taken to be no list of fields at all.
    private static let mostFaults = 50

    /// Reads front matter, or the configuration of a site generator.
    ///
    /// Other programs read what this one cannot, such as Ruby's tags. So a field with a fault is set aside, and the
    /// rest is read again.
    package init(_ bytes: [UInt8], in syntax: Syntax, file: String) throws(Diagnostic) {
        var lines = bytes.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
        var faults: [(name: String, fault: Diagnostic)] = []
        while true {
            do {
                self = try Self.read(lines, in: syntax, file: file)
                break
            } catch {
                guard faults.count < Self.mostFaults, let line = error.location?.line,
                    let name = Self.clearField(atLine: line, in: &lines)
                else { throw faults.first?.fault ?? error }
                faults.append((name, error))
            }
        }
        for (name, fault) in faults { add(fault, to: name) }
    }

    private static func read(_ lines: [ArraySlice<UInt8>], in syntax: Syntax, file: String) throws(Diagnostic)
        -> Record
    {
        if let index = lines.firstIndex(where: { String(validating: $0, as: UTF8.self) == nil }) {
            throw Diagnostic(
                "this line is not UTF-8", hint: "save the file as UTF-8",
                at: SourceLocation(file: file, line: index + 1, column: 1))
        }
        let bytes = Array(lines.joined(separator: "\n".utf8))
        guard syntax == .yaml else { return try TOMLReader.record(in: bytes, file: file) }
        var record = Record()
        record.add(
            try YAMLDocument(bytes: bytes, file: file).root.entries(for: "the front matter"), under: "")
        return record
    }

    /// Blanks the lines of the outermost field that reaches to a line, and returns its name.
    private static func clearField(atLine line: Int, in lines: inout [ArraySlice<UInt8>]) -> String? {
        let names = lines.map(nameOfField)
        guard let first = names.prefix(line).lastIndex(where: { $0 != nil }) else { return nil }
        let rest = lines.indices.dropFirst(first + 1).prefix { names[$0] == nil && !opensTable(lines[$0]) }
        for index in [first] + rest { lines[index] = [] }
        return names[first]
    }

    /// `nil` unless the line starts with a name, and a colon or an equals sign.
    private static func nameOfField(openedBy line: ArraySlice<UInt8>) -> String? {
        guard let first = line.first, !" \t#-[{".utf8.contains(first),
            let sign = line.firstIndex(where: ":=".utf8.contains)
        else { return nil }
        return String(decoding: line[..<sign].filter { !"\"'".utf8.contains($0) }, as: UTF8.self).trimmed
    }

    private static func opensTable(_ line: ArraySlice<UInt8>) -> Bool { line.first == UInt8(ascii: "[") }

    /// Of two equal keys, both generators take the later.
    private mutating func add(_ entries: [YAML.Entry], under prefix: String, item: Int? = nil) {
        for entry in entries.reversed().uniqued(by: { $0.key.lowercased() }) {
            add(entry.value, to: prefix + entry.key, item: item)
        }
    }

    private mutating func add(_ value: YAML, to name: String, item: Int?) {
        switch value.content {
        case .scalar(let text): if !value.isNull { add(text, to: name, item: item ?? 0) }
        case .empty: break
        case .sequence(let values):
            for (index, value) in values.enumerated() { add(value, to: name, item: item ?? index) }
        case .mapping(let entries): add(entries, under: name + ".", item: item)
        }
    }
}

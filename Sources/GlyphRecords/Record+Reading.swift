import GlyphSupport
import GlyphYAML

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

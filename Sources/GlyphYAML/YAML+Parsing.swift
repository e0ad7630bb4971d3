import GlyphSupport

extension YAMLDocument {
    /// Parses one YAML or JSON document in UTF-8 or UTF-16.
    package init(bytes: [UInt8], file: String) throws(Diagnostic) {
        var composer = try Composer(text: String(savedText: bytes, name: file.quoted), file: file)
        let root = try composer.document()
        self.init(root: root, unusedAnchors: composer.unusedAnchors)
    }
}

/// Builds values from events: resolves anchors and merge keys, and keeps both within limits.
private struct Composer {
    /// A value, with the depth and the number of values that it would have with its aliases written out.
    private struct Measured {
        var value: YAML
        var depth = 0
        var size = 1
        /// Where a scalar without quotes ends.
        var plainEnd: SourceLocation?
    }

    /// More values than a file within the size limit could spell out.
    private static let sizeLimit = Limits.yamlFileBytes / 2

    private let reader: EventReader
    private let text: String
    private let file: String
    private lazy var comments = TightComments(in: text)
    private var anchors: [String: Measured] = [:]
    private var expandedSize = 0
    /// The names of the anchors on single values that no alias has used so far, by their places.
    private(set) var unusedAnchors: [SourceLocation: String] = [:]

    init(text: String, file: String) throws(Diagnostic) {
        (self.text, self.file) = (text.withJSONConventions.withPlainIndentation, file)
        reader = try EventReader(self.text, file: file)
    }

    mutating func document() throws(Diagnostic) -> YAML {
        var result = YAML(
            content: .empty, location: SourceLocation(file: file, line: 1, column: 1))
        while case (.documentStart, let location) = try reader.next() {
            guard let value = try node(level: 0)?.value else { break }
            if case .empty = value.content { continue }
            guard case .empty = result.content else {
                throw Diagnostic(
                    "the file has a second document", hint: "remove this '---' line", at: location)
            }
            result = value
        }
        return result
    }

    /// The next value, or `nil` at the end of a collection.
    private mutating func node(level: Int) throws(Diagnostic) -> Measured? {
        let (event, location) = try reader.next()
        var result: Measured
        var name: String?
        switch event {
        case .scalar(let text, let plainEnd, let anchor, let tag):
            if let tag, !tag.hasPrefix("tag:yaml.org") {
                throw Diagnostic(
                    "YAML reads \(tag.quoted) as a tag", hint: "put quotes around a text that starts with !",
                    at: location)
            }
            var value = YAML(
                content: plainEnd != nil && text.isEmpty ? .empty : .scalar(text),
                location: location)
            value.quirk = plainEnd.flatMap { comments[after: $0] }.map(YAML.Quirk.tightComment)
            if plainEnd != nil, text == "null" || text == "~", value.quirk == nil { value.quirk = .null }
            result = Measured(value: value, plainEnd: plainEnd)
            name = anchor
            if let anchor { unusedAnchors[location] = anchor }
        case .missingValue:
            result = Measured(value: YAML(content: .empty, location: location, quirk: .missingColon))
        case .alias(let anchor):
            guard let target = anchors[anchor] else {
                throw Diagnostic(
                    "no anchor before this is called \(anchor.quoted)",
                    hint: "put quotes around a text that starts with *",
                    at: location)
            }
            result = target
            result.plainEnd = nil
            unusedAnchors[target.value.location] = nil
            expandedSize += target.size
        case .sequenceStart(let anchor):
            let items = try items(level: level, at: location)
            result = Self.measure(.sequence(items.map(\.value)), of: items, at: location)
            let listItems = items.map { SplitNumber.Item(value: $0.value, plainEnd: $0.plainEnd) }
            result.value.quirk = SplitNumber.first(in: listItems).map(YAML.Quirk.splitNumber)
            name = anchor
        case .mappingStart(let anchor):
            let items = try items(level: level, at: location)
            result = Self.measure(.mapping(try Self.entries(items.map(\.value))), of: items, at: location)
            name = anchor
        case .collectionEnd, .documentStart, .streamEnd:
            return nil
        }
        guard level + result.depth <= Limits.yamlDepth else { throw Self.tooDeep(location) }
        guard expandedSize <= Self.sizeLimit else {
            throw Diagnostic(
                "aliases expand the file past the limit of \(Limits.yamlFileBytes >> 20) MB", at: location)
        }
        if let name { anchors[name] = result }
        return result
    }

    private mutating func items(level: Int, at location: SourceLocation) throws(Diagnostic) -> [Measured] {
        guard level < Limits.yamlDepth else { throw Self.tooDeep(location) }
        var items: [Measured] = []
        while let item = try node(level: level + 1) { items.append(item) }
        return items
    }

    private static func measure(_ content: YAML.Content, of items: [Measured], at location: SourceLocation)
        -> Measured
    {
        Measured(
            value: YAML(content: content, location: location), depth: 1 + (items.map(\.depth).max() ?? 0),
            size: items.reduce(1) { $0 + $1.size })
    }

    /// Pairs up keys and values. Merged entries give way to the mapping's own, and to those merged earlier.
    private static func entries(_ items: [YAML]) throws(Diagnostic) -> [YAML.Entry] {
        var (own, merged): ([YAML.Entry], [YAML.Entry]) = ([], [])
        var names = Set<String>()
        for index in stride(from: 0, to: items.count - 1, by: 2) {
            let (key, value) = (items[index], items[index + 1])
            guard case .scalar(let name) = key.content else {
                throw Diagnostic(
                    "a key must be plain text", hint: "put quotes around a text that starts with { or [",
                    at: key.location)
            }
            if name == "<<" {
                for source in value.items { merged += try source.entries(for: "what << merges") }
            } else {
                names.insert(name)
                own.append((name, key.location, value))
            }
        }
        return merged.filter { names.insert($0.key).inserted } + own
    }

    private static func tooDeep(_ location: SourceLocation) -> Diagnostic {
        Diagnostic("the file nests deeper than the limit of \(Limits.yamlDepth) levels", at: location)
    }
}

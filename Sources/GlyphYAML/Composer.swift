import GlyphSupport

/// Builds values from events: resolves anchors and merge keys, and keeps both within limits.
struct Composer {
    /// A value, with the depth and the number of values that it would have with its aliases written out.
    private struct Node {
        var value: YAML
        var depth = 0
        var size = 1
        /// Where a scalar without quotes ends.
        var plainEnd: SourceLocation?
    }

    /// More values than a file within the size limit could spell out.
    private static let sizeLimit = Limits.yamlFileBytes / 2
    private static let mergeKey = "<<"

    private let reader: EventReader
    private let text: String
    private let file: String
    private lazy var comments = TightComments(in: text)
    private var anchors: [String: Node] = [:]
    /// The number of values that aliases have stood for so far.
    private var expandedSize = 0
    /// The names of the anchors on single values that no alias has used so far, by their places.
    private(set) var unusedAnchors: [SourceLocation: String] = [:]

    init(text: String, file: String) throws(Diagnostic) {
        self.text = text.withJSONConventions.withPlainIndentation
        self.file = file
        reader = try EventReader(self.text, file: file)
    }

    /// The one document of the file that is not empty.
    mutating func document() throws(Diagnostic) -> YAML {
        var root: YAML?
        while case (.documentStart, let location) = try reader.next() {
            guard let value = try nextNode(level: 0)?.value else { break }
            if case .empty = value.content { continue }
            guard root == nil else {
                throw Diagnostic(
                    "the file has a second document", hint: "remove this '---' line", at: location)
            }
            root = value
        }
        return root ?? YAML(content: .empty, location: SourceLocation(file: file, line: 1, column: 1))
    }

    /// The next value, or `nil` at the end of a collection.
    private mutating func nextNode(level: Int) throws(Diagnostic) -> Node? {
        let (event, location) = try reader.next()
        let node: Node
        switch event {
        case .scalar(let scalar): node = try self.node(for: scalar, at: location)
        case .missingValue:
            node = Node(value: YAML(content: .empty, location: location, quirk: .missingColon))
        case .alias(let anchor): node = try resolve(alias: anchor, at: location)
        case .sequenceStart: node = try sequence(level: level, at: location)
        case .mappingStart: node = try mapping(level: level, at: location)
        case .collectionEnd, .documentStart, .streamEnd: return nil
        }
        guard level + node.depth <= Limits.yamlDepth else { throw Self.tooDeep(location) }
        guard expandedSize <= Self.sizeLimit else {
            throw Diagnostic(
                "aliases expand the file past the limit of \(Limits.yamlFileBytes >> 20) MB", at: location)
        }
        if let anchor = event.anchor { anchors[anchor] = node }
        return node
    }

    private mutating func node(for scalar: EventReader.Scalar, at location: SourceLocation) throws(Diagnostic)
        -> Node
    {
        // Ruby has put a bare ! before quoted texts, where it means nothing.
        let isIdleTag = scalar.tag == "!" && scalar.plainEnd == nil
        if let tag = scalar.tag, !tag.hasPrefix("tag:yaml.org"), !isIdleTag {
            throw Diagnostic(
                "YAML reads \(tag.quoted) as a tag", hint: "put quotes around a text that starts with !",
                at: location)
        }
        if let anchor = scalar.anchor { unusedAnchors[location] = anchor }
        guard let plainEnd = scalar.plainEnd else {
            return Node(value: YAML(content: .scalar(scalar.text), location: location))
        }
        var value = YAML(content: scalar.text.isEmpty ? .empty : .scalar(scalar.text), location: location)
        if let comment = comments[after: plainEnd] {
            value.quirk = .tightComment(comment)
        } else if scalar.text == "null" || scalar.text == "~" {
            value.quirk = .null
        }
        return Node(value: value, plainEnd: plainEnd)
    }

    private mutating func resolve(alias anchor: String, at location: SourceLocation) throws(Diagnostic)
        -> Node
    {
        guard var target = anchors[anchor] else {
            throw Diagnostic(
                "no anchor before this is called \(anchor.quoted)",
                hint: "put quotes around a text that starts with *", at: location)
        }
        target.plainEnd = nil
        unusedAnchors[target.value.location] = nil
        expandedSize += target.size
        return target
    }

    private mutating func sequence(level: Int, at location: SourceLocation) throws(Diagnostic) -> Node {
        let children = try children(level: level, at: location)
        var node = Self.collection(.sequence(children.map(\.value)), of: children, at: location)
        let items = children.map { SplitNumber.Item(value: $0.value, plainEnd: $0.plainEnd) }
        node.value.quirk = SplitNumber.first(in: items).map(YAML.Quirk.splitNumber)
        return node
    }

    private mutating func mapping(level: Int, at location: SourceLocation) throws(Diagnostic) -> Node {
        let children = try children(level: level, at: location)
        let entries = try Self.entries(from: children.map(\.value))
        return Self.collection(.mapping(entries), of: children, at: location)
    }

    /// The values up to the end of the collection. In a mapping, keys and values alternate.
    private mutating func children(level: Int, at location: SourceLocation) throws(Diagnostic) -> [Node] {
        guard level < Limits.yamlDepth else { throw Self.tooDeep(location) }
        var children: [Node] = []
        while let child = try nextNode(level: level + 1) { children.append(child) }
        return children
    }

    private static func collection(_ content: YAML.Content, of children: [Node], at location: SourceLocation)
        -> Node
    {
        let depth = 1 + (children.map(\.depth).max() ?? 0)
        let size = children.reduce(1) { $0 + $1.size }
        return Node(value: YAML(content: content, location: location), depth: depth, size: size)
    }

    /// Pairs up keys and values. Merged entries give way to the mapping's own, and to those merged earlier.
    private static func entries(from keysAndValues: [YAML]) throws(Diagnostic) -> [YAML.Entry] {
        var own: [YAML.Entry] = []
        var merged: [YAML.Entry] = []
        for index in stride(from: 0, to: keysAndValues.count - 1, by: 2) {
            let key = keysAndValues[index]
            let value = keysAndValues[index + 1]
            guard case .scalar(let name) = key.content else {
                throw Diagnostic(
                    "a key must be plain text", hint: "put quotes around a text that starts with { or [",
                    at: key.location)
            }
            if name == mergeKey {
                for source in value.items { merged += try source.entries(for: "what << merges") }
            } else {
                own.append(YAML.Entry(key: name, keyLocation: key.location, value: value))
            }
        }
        guard !merged.isEmpty else { return own }
        let ownKeys = Set(own.map(\.key))
        return merged.uniqued(by: \.key).filter { !ownKeys.contains($0.key) } + own
    }

    private static func tooDeep(_ location: SourceLocation) -> Diagnostic {
        Diagnostic("the file nests deeper than the limit of \(Limits.yamlDepth) levels", at: location)
    }
}

extension String {
    /// YAML as it was meant, where a web page or a word processor has made its spaces no-break ones.
    ///
    /// Only indentation and the space after a key's colon or a list's dash are replaced. Those in a value are text.
    var withPlainIndentation: String {
        let noBreakSpace: Unicode.Scalar = "\u{A0}"
        // Looking for its last byte is quick, and clears most files.
        guard utf8.contains(0xA0), unicodeScalars.contains(noBreakSpace) else { return self }
        var result = UnicodeScalarView()
        var isInValue = false
        var previous: Unicode.Scalar = "\n"
        for original in unicodeScalars {
            let isPasted = original == noBreakSpace && !isInValue && "\n :-".unicodeScalars.contains(previous)
            let scalar = isPasted ? " " : original
            result.append(scalar)
            let opensQuote = scalar == "\"" || scalar == "'"
            let endsKey = previous == ":" && scalar == " "
            if opensQuote || endsKey { isInValue = true }
            if scalar == "\n" { isInValue = false }
            previous = scalar
        }
        return String(result)
    }

    /// JSON as libyaml can read it. JSON may be indented with tabs, and spells an emoji as two `\u` escapes.
    ///
    /// Every character keeps its line, and its column unless such a pair stands before it on that line.
    var withJSONConventions: String {
        let space = UInt8(ascii: " ")
        guard utf8.first(where: { $0 > space }) == UInt8(ascii: "{") else { return self }
        var rest = Array(utf8)[...]
        var result: [UInt8] = []
        var isQuoted = false
        while let byte = rest.first {
            if isQuoted, let codePoint = surrogatePair(startOf: rest) {
                result += yamlEscape(for: codePoint).utf8
                rest = rest.dropFirst(2 * unitEscapeLength)
            } else if isQuoted, byte == UInt8(ascii: "\\") {
                // An escaped quote or backslash must not be read by itself.
                result += rest.prefix(2)
                rest = rest.dropFirst(2)
            } else {
                if byte == UInt8(ascii: "\"") { isQuoted.toggle() }
                let isLayoutTab = byte == UInt8(ascii: "\t") && !isQuoted
                result.append(isLayoutTab ? space : byte)
                rest = rest.dropFirst()
            }
        }
        return String(decoding: result, as: UTF8.self)
    }
}

/// The length of `\uXXXX`.
private let unitEscapeLength = 6

/// The code point of the two `\u` escapes that `bytes` starts with, if they are a pair of UTF-16 surrogates.
private func surrogatePair(startOf bytes: ArraySlice<UInt8>) -> UInt32? {
    guard let lead = escapedUnit(startOf: bytes), UTF16.isLeadSurrogate(lead),
        let trail = escapedUnit(startOf: bytes.dropFirst(unitEscapeLength)), UTF16.isTrailSurrogate(trail)
    else { return nil }
    return String(decoding: [lead, trail], as: UTF16.self).unicodeScalars.first?.value
}

private func escapedUnit(startOf bytes: ArraySlice<UInt8>) -> UInt16? {
    guard bytes.count >= unitEscapeLength, bytes.starts(with: "\\u".utf8) else { return nil }
    let digits = bytes.prefix(unitEscapeLength).dropFirst(2)
    return UInt16(String(decoding: digits, as: UTF8.self), radix: 16)
}

/// `\U` and eight hexadecimal digits.
private func yamlEscape(for codePoint: UInt32) -> String {
    let digits = String(codePoint, radix: 16)
    return "\\U" + String(repeating: "0", count: 8 - digits.count) + digits
}

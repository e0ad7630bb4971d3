import GlyphSupport

/// Reads the fields at the top of a page, as Hugo and Jekyll write them: in YAML, TOML or JSON.
package enum FrontMatter {
    /// A page with no front matter has no fields. A field that cannot be read is a fault only where it is used.
    package static func record(in bytes: [UInt8], file: String) throws(Diagnostic) -> Record {
        // The body of an old page may be in a legacy encoding. A field in such an encoding gets its own fault.
        let page =
            (try? String(savedText: bytes, name: file)).map { Array($0.utf8) }
            ?? Array(bytes.trimmingPrefix(byteOrderMark))
        let start = page.firstIndex { !isBlank($0) } ?? page.count
        let firstLine = trimmed(page[start...].prefix { !isLineEnd($0) })
        // All that comes before the fields is kept as blank lines, so that a fault is placed on its own line.
        let padding = page[..<start].filter(isLineEnd)
        let location = SourceLocation(file: file, line: padding.count { $0 == newline } + 1, column: 1)

        if firstLine.elementsEqual("---".utf8) || firstLine.starts(with: "--- #".utf8) {
            let body = try lines(of: page[firstLine.endIndex...], before: ["---", "..."], openedAt: location)
            return try Record(padding + body, in: .yaml, file: file)
        }
        if firstLine.elementsEqual("+++".utf8) {
            let body = try lines(of: page[firstLine.endIndex...], before: ["+++"], openedAt: location)
            return try Record(padding + body, in: .toml, file: file)
        }
        guard let object = try jsonObject(startingIn: page[start...], at: location) else { return Record() }
        return try Record(padding + object, in: .yaml, file: file)
    }

    private static let byteOrderMark = Array("\u{FEFF}".utf8)
    private static let newline = UInt8(ascii: "\n")

    private static func isLineEnd(_ byte: UInt8) -> Bool { byte == newline || byte == UInt8(ascii: "\r") }

    private static func isBlank(_ byte: UInt8) -> Bool { byte <= UInt8(ascii: " ") }

    private static func trimmed(_ line: ArraySlice<UInt8>) -> ArraySlice<UInt8> {
        line[..<(line.lastIndex { !isBlank($0) }.map { $0 + 1 } ?? line.startIndex)]
    }

    /// All up to the line that closes the front matter.
    private static func lines(
        of text: ArraySlice<UInt8>, before fences: [String], openedAt location: SourceLocation
    ) throws(Diagnostic) -> ArraySlice<UInt8> {
        var rest = text
        while let lineEnd = rest.firstIndex(where: isLineEnd) {
            rest = rest[(lineEnd + 1)...]
            let line = trimmed(rest.prefix { !isLineEnd($0) })
            if fences.contains(where: { line.elementsEqual($0.utf8) }) { return text[..<rest.startIndex] }
        }
        throw Diagnostic(
            "the front matter is not closed", hint: "end it with a line of \(fences[0])", at: location)
    }

    /// `nil` unless the text opens with a JSON object. A page may also open with a shortcode or a Liquid tag.
    private static func jsonObject(startingIn text: ArraySlice<UInt8>, at location: SourceLocation)
        throws(Diagnostic) -> ArraySlice<UInt8>?
    {
        let quote = UInt8(ascii: "\"")
        guard text.first == UInt8(ascii: "{"), text.dropFirst().first(where: { !isBlank($0) }) == quote else {
            return nil
        }
        var depth = 0
        var isInString = false
        var isEscaped = false
        for (index, byte) in zip(text.indices, text) {
            defer { isEscaped = !isEscaped && byte == UInt8(ascii: "\\") }
            if byte == quote, !isEscaped { isInString.toggle() }
            guard !isInString else { continue }
            if byte == UInt8(ascii: "{") { depth += 1 }
            if byte == UInt8(ascii: "}") { depth -= 1 }
            if depth == 0 { return text[...index] }
        }
        throw Diagnostic("the front matter is not closed", hint: "end it with }", at: location)
    }
}

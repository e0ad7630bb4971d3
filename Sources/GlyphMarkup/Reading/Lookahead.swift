import GlyphBase

/// What must be known of a document before libxml2 reads it, since it would be too late to stop afterwards.
struct Lookahead {
    /// Without entities nothing can expand, and libxml2's cap of 10 MB on one value may be lifted.
    /// A mention anywhere counts, as only a parser can tell a comment from a quoted "<!--".
    let declaresEntities: Bool
    /// Where a tag starts that has too many attributes. libxml2 compares each with all before it.
    private(set) var crowdedTag: Int?

    init(_ source: [UInt8]) {
        declaresEntities = source.indices.contains {
            source[$0] == UInt8(ascii: "<") && source[$0...].starts(with: "<!ENTITY".utf8)
        }
        var start = source.firstIndex(of: UInt8(ascii: "<"))
        while let open = start, crowdedTag == nil {
            // No attribute value may hold a "<", so a tag ends before the next.
            start = source[Self.endOfPlainText(at: open, in: source)...].firstIndex(of: UInt8(ascii: "<"))
            let markup = source[open..<(start ?? source.count)]

            if markup.count > Limits.svgAttributes, Self.attributeCount(in: markup) > Limits.svgAttributes {
                crowdedTag = open
            }
        }
    }

    /// The end of the comment or CDATA section that starts at `open`; for any other markup, the next byte.
    private static func endOfPlainText(at open: Int, in source: [UInt8]) -> Int {
        guard source[open...].starts(with: "<!".utf8) else { return open + 1 }
        for (start, end) in [("<!--", "-->"), ("<![CDATA[", "]]>")]
        where source[open...].starts(with: start.utf8) {
            return (open + 4..<source.count).first { source[$0...].starts(with: end.utf8) } ?? source.count
        }
        return open + 1
    }

    private static func attributeCount(in markup: ArraySlice<UInt8>) -> Int {
        var (count, rest) = (0, markup)
        while let byte = rest.popFirst(), byte != UInt8(ascii: ">"), byte != UInt8(ascii: "!") {
            guard byte == UInt8(ascii: "\"") || byte == UInt8(ascii: "'") else { continue }
            (count, rest) = (count + 1, rest.drop { $0 != byte }.dropFirst())
        }
        return count
    }
}

import GlyphSupport

/// Finds a tag with too many attributes. libxml2 compares each with all before it, before it reports any.
enum CrowdedTag {
    /// Where the first such tag starts.
    static func offset(in source: [UInt8]) -> Int? {
        var next = source.firstIndex(of: UInt8(ascii: "<"))
        while let open = next {
            // No attribute value may hold a "<", so a tag ends before the next.
            next = source[endOfPlainText(at: open, in: source)...].firstIndex(of: UInt8(ascii: "<"))
            let markup = source[open..<(next ?? source.count)]
            if markup.count > Limits.svgAttributes, attributeCount(in: markup) > Limits.svgAttributes {
                return open
            }
        }
        return nil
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

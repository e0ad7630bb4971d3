import GlyphSupport

/// Finds a tag with too many attributes before libxml2 meets it, as its check for repeats takes quadratic time.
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
        let ending: String
        if source[open...].starts(with: "<!--".utf8) {
            ending = "-->"
        } else if source[open...].starts(with: "<![CDATA[".utf8) {
            ending = "]]>"
        } else {
            return open + 1
        }
        let rest = (open + "<!--".utf8.count)..<source.count
        return rest.first { source[$0...].starts(with: ending.utf8) } ?? source.count
    }

    /// Counts the quoted values up to the end of the tag. Markup that starts with "<!" has no attributes.
    private static func attributeCount(in markup: ArraySlice<UInt8>) -> Int {
        var count = 0
        var rest = markup
        while let byte = rest.popFirst(), byte != UInt8(ascii: ">"), byte != UInt8(ascii: "!") {
            guard byte.isQuote else { continue }
            count += 1
            rest = rest.drop { $0 != byte }.dropFirst()
        }
        return count
    }
}

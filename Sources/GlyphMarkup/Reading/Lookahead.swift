import GlyphBase

/// What must be known of a document before libxml2 reads it, since it would be too late to stop afterwards.
struct Lookahead {
    /// Without entities nothing can expand, and libxml2's cap of 10 MB on one value may be lifted.
    private(set) var declaresEntities = false
    /// Where a tag starts that has too many attributes. libxml2 compares each with all before it.
    private(set) var crowdedTag: Int?

    init(_ source: [UInt8]) {
        var start = source.firstIndex(of: UInt8(ascii: "<"))
        while let open = start, crowdedTag == nil {
            // No attribute value may hold a "<", so a tag ends before the next.
            start = source[(open + 1)...].firstIndex(of: UInt8(ascii: "<"))
            let markup = source[open..<(start ?? source.count)]
            declaresEntities = declaresEntities || markup.starts(with: "<!ENTITY".utf8)
            if markup.count > Limits.svgAttributes, Self.attributeCount(in: markup) > Limits.svgAttributes {
                crowdedTag = open
            }
        }
    }

    /// Counting stops at a sign that no tag has outside its values, so a "<" in a script counts few.
    private static func attributeCount(in markup: ArraySlice<UInt8>) -> Int {
        var (count, rest) = (0, markup)
        while let byte = rest.popFirst(), !">;,(){}![".utf8.contains(byte) {
            guard byte == UInt8(ascii: "\"") || byte == UInt8(ascii: "'") else { continue }
            (count, rest) = (count + 1, rest.drop { $0 != byte }.dropFirst())
        }
        return count
    }
}

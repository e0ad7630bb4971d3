import CGlyphXML

extension UInt8 {
    /// Whether this is white space. Control codes count too, as a well-formed document has no others.
    var isXMLSpace: Bool { self <= UInt8(ascii: " ") }

    var endsTagName: Bool { isXMLSpace || self == UInt8(ascii: "/") || self == UInt8(ascii: ">") }

    /// Whether this can open or close an attribute's value.
    var isQuote: Bool { self == UInt8(ascii: "\"") || self == UInt8(ascii: "'") }
}

extension [UInt8] {
    /// The texts between the places at which a separator stands.
    package func components(separatedBy separator: String) -> [String] {
        var parts: [String] = []
        var start = 0
        while let found = offset(of: separator, from: start) {
            parts.append(String(decoding: self[start..<found], as: UTF8.self))
            start = found + separator.utf8.count
        }
        return parts + [String(decoding: self[start...], as: UTF8.self)]
    }

    /// Where some text next stands.
    package func offset(of text: String, from start: Int = 0, before end: Int? = nil) -> Int? {
        let end = Swift.min(end ?? count, count)
        guard start < end else { return nil }
        return withUnsafeBytes { bytes in
            guard let base = bytes.baseAddress, let found = glyph_find(base + start, end - start, text) else {
                return nil
            }
            return found - base
        }
    }
}

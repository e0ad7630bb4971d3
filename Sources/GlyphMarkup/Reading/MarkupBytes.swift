extension UInt8 {
    /// Whether this is white space. Control codes count too, as a well-formed document has no others.
    var isXMLSpace: Bool { self <= UInt8(ascii: " ") }

    /// Whether this can open or close an attribute's value.
    var isQuote: Bool { self == UInt8(ascii: "\"") || self == UInt8(ascii: "'") }
}

import GlyphMarkup

/// An `href` or a `url()`.
package struct Reference {
    package let address: String
    /// The attribute or property that holds it.
    package let property: String
    /// The elements on which it takes effect.
    package let owners: [SourceElement]
    package let offset: Int
    /// Whether a colour follows, to use if the paint is missing.
    package var hasFallback = false

    /// Whether it names another file.
    package var isOutside: Bool {
        if address.isEmpty || address.hasPrefix("#") { return false }
        let dataScheme = "data:"
        return !address.prefix(dataScheme.count).lowercased().hasPrefix(dataScheme)
    }

    /// A reference for each `url()` in the value of a property.
    static func all(in value: [Token], property: String, owners: [SourceElement], offset: Int) -> [Reference]
    {
        value.enumerated().compactMap { index, token in
            guard let address = token.address else { return nil }
            let isPaint = Vocabulary.paintProperties.contains(property)
            let hasFallback = isPaint && value[(index + 1)...].contains { $0.kind != .space }
            return Reference(
                address: address, property: property, owners: owners, offset: offset, hasFallback: hasFallback
            )
        }
    }
}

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

extension SVGModel {
    /// Every `href` and `url()` that has an effect on the picture.
    func findReferences() -> [Reference] {
        var inAttributes: [Reference] = []
        for element in elements where !element.attributes.isEmpty {
            inAttributes += referencesInAttributes(of: element)
        }
        let inStyles = declarations.flatMap(referencesInStyle)
        let inFonts = sheet.fontFaces.joined().compactMap(Self.fontSource)
        return inAttributes + inStyles + inFonts
    }

    private func referencesInAttributes(of element: SourceElement) -> [Reference] {
        var found: [Reference] = []
        // A link is only followed on a click, so it loads nothing.
        if let href = element.href, element.name != "a" {
            found.append(
                Reference(address: href, property: "href", owners: [element], offset: element.offset))
        }
        for attribute in element.attributes where attribute.namespace == .none {
            guard attribute.value.mayStartWithURL else { continue }
            let isOverriddenByStyle = cascade.winner(attribute.name, on: element, in: .usual) != nil
            guard !isOverriddenByStyle else { continue }
            let value = Tokenizer.tokens(in: attribute.value, at: element.offset)
            found += Reference.all(
                in: value, property: attribute.name, owners: [element], offset: element.offset)
        }
        return found
    }

    private func referencesInStyle(_ applied: AppliedDeclaration) -> [Reference] {
        let declaration = applied.declaration
        guard !applied.elements.isEmpty, !declaration.isCustomProperty else { return [] }
        return Reference.all(
            in: declaration.value, property: declaration.name, owners: applied.elements,
            offset: declaration.offset)
    }

    /// The first address in a font's `src`, unless one of them embeds the font, which is enough.
    private static func fontSource(in declaration: Declaration) -> Reference? {
        guard declaration.name == "src" else { return nil }
        let addresses = declaration.value.compactMap(\.address)
        let isEmbedded = addresses.contains { $0.hasPrefix("data:") }
        guard !isEmbedded, let address = addresses.first else { return nil }
        return Reference(address: address, property: "src", owners: [], offset: declaration.offset)
    }
}

extension String {
    /// It is asked of every attribute, so it looks at the first byte before it compares any text.
    fileprivate var mayStartWithURL: Bool {
        guard let first = utf8.first, first == UInt8(ascii: "u") || first.isSpaceOrControl else {
            return false
        }
        return utf8.drop { $0.isSpaceOrControl }.starts(with: "url(".utf8)
    }
}

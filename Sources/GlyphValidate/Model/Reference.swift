import GlyphMarkup

/// An `href` or a `url()`.
struct Reference {
    let address: String
    /// The attribute or property that holds it.
    let property: String
    /// The elements on which it takes effect.
    let owners: [SourceElement]
    let offset: Int
    /// Whether a colour follows, to use if the paint is missing.
    var hasFallback = false

    var isOutside: Bool {
        !address.isEmpty && !address.hasPrefix("#") && !address.prefix(5).lowercased().hasPrefix("data:")
    }

    static func all(in document: Document) -> [Reference] {
        var references: [Reference] = []
        func add(_ tokens: [Token], property: String, owners: [SourceElement], offset: Int) {
            for (index, token) in tokens.enumerated() {
                guard let address = token.address else { continue }
                references.append(
                    Reference(
                        address: address, property: property, owners: owners, offset: offset,
                        hasFallback: Vocabulary.paints.contains(property)
                            && tokens[(index + 1)...].contains { $0.kind != .space }))
            }
        }
        for element in document.elements {
            if let href = element.href, element.name != "a" {
                references.append(
                    Reference(address: href, property: "href", owners: [element], offset: element.offset))
            }
            for attribute in element.attributes
            where attribute.value.utf8.drop(while: { $0 <= 0x20 }).starts(with: "url(".utf8) {
                // An attribute that a style overrides has no effect.
                guard attribute.namespace == .none,
                    document.cascade.winner(attribute.name, on: element, in: .usual) == nil
                else { continue }
                add(
                    Tokenizer.tokens(in: attribute.value, at: element.offset), property: attribute.name,
                    owners: [element], offset: element.offset)
            }
        }
        for (declaration, owners) in document.declarations
        where !owners.isEmpty && !declaration.name.hasPrefix("--") {
            add(declaration.value, property: declaration.name, owners: owners, offset: declaration.offset)
        }
        for declaration in document.sheet.fontFaces.joined() where declaration.name == "src" {
            // One source inside the file is enough.
            guard !declaration.value.contains(where: { $0.address?.hasPrefix("data:") == true }) else {
                continue
            }
            add(
                Array(declaration.value.filter { $0.address != nil }.prefix(1)), property: "src", owners: [],
                offset: declaration.offset)
        }
        return references
    }
}

extension String {
    /// The id that an address such as "#a%20b" names within the file.
    var fragment: String? {
        guard utf8.first == UInt8(ascii: "#") else { return nil }
        var (bytes, rest) = ([UInt8](), Array(utf8).dropFirst())
        while let byte = rest.popFirst() {
            let escaped =
                byte == UInt8(ascii: "%")
                ? UInt8(String(decoding: rest.prefix(2), as: UTF8.self), radix: 16) : nil
            bytes.append(escaped ?? byte)
            if escaped != nil { rest = rest.dropFirst(2) }
        }
        return String(decoding: bytes, as: UTF8.self)
    }
}

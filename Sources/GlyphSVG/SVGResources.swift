import GlyphCSS
import GlyphMarkup

/// What a document defines once and refers to by name: its definitions, and all that is in its style sheet.
final class SVGResources {
    let sheet: ScopedSheet
    /// What goes in `<defs>`.
    private(set) var definitions: [Element] = []

    init(sidecars: Sidecars?) { sheet = ScopedSheet(sidecars: sidecars) }

    /// The id of the definition for `key`, which `make` builds the first time.
    func id(for key: String, make: () -> Element) -> String {
        sheet.name(for: key) { name in
            var element = make()
            element.attributes.insert(("id", name), at: 0)
            definitions.append(element)
        }
    }

    /// The id of a definition. Equal ones are written once.
    func id(of definition: Element) -> String {
        var key = definition.name
        definition.visitStrings { key += "\0" + $0 }
        return id(for: key) { definition }
    }
}

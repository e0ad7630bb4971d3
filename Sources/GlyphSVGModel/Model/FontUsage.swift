import GlyphMarkup

/// Which fonts a file declares, and which font and size each element asks for.
package struct FontUsage {
    package struct Family {
        package let name: String
        /// Where it is asked for.
        package let offset: Int
    }

    /// The size that browsers use where none is set, in px.
    private static let defaultSize = 16.0

    private let cascade: Cascade
    /// The families of the `@font-face` rules, in lower case.
    private let declaredFamilies: Set<String>

    init(cascade: Cascade, sheet: StyleSheet) {
        self.cascade = cascade
        let declarations = sheet.fontFaces.joined().filter { $0.name == "font-family" }
        declaredFamilies = Set(declarations.map { Self.familyName($0.value.words).lowercased() })
    }

    /// Whether a `@font-face` rule has this family.
    package func isDeclared(_ family: String) -> Bool { declaredFamilies.contains(family.lowercased()) }

    /// The first family of the element's font, which it may inherit;
    /// `nil` if there is none or it is not known.
    package func family(of element: SourceElement) -> Family? {
        for owner in element.lineage {
            let declaration = cascade.winner("font-family", shorthand: "font", on: owner, in: .usual)
            guard let value = declaration?.value ?? Self.familyAttribute(of: owner) else { continue }
            guard let resolved = try? cascade.resolve(value, on: owner, in: .usual) else { return nil }
            let firstChoice = resolved.commaSeparated[0]
            if firstChoice.isWideKeyword { continue }
            let words = declaration?.name == "font" ? Self.familyWords(inShorthand: firstChoice) : firstChoice
            guard !words.isEmpty else { return nil }
            return Family(name: Self.familyName(words), offset: declaration?.offset ?? owner.offset)
        }
        return nil
    }

    /// The element's font size in px, which it may inherit; `nil` if it is given in another unit.
    package func size(of element: SourceElement) -> Double? {
        guard let size = element.lineage.compactMap(ownSize).first else { return Self.defaultSize }
        let isInPixels = size.kind == .number || size.text == "px"
        return isInPixels ? size.number : nil
    }

    private func ownSize(of element: SourceElement) -> Token? {
        let declaration = cascade.winner("font-size", shorthand: "font", on: element, in: .usual)
        if let length = declaration?.value.first(where: { $0.kind == .dimension }) { return length }
        return cascade.value("font-size", on: element)?.first
    }

    private static func familyAttribute(of element: SourceElement) -> [Token]? {
        element["font-family"].map { Tokenizer.tokens(in: $0, at: element.offset) }
    }

    /// In the `font` shorthand, the family follows the size and the line height.
    private static func familyWords(inShorthand words: [Token]) -> [Token] {
        guard let lastSize = words.lastIndex(where: { $0.isNumeric || $0.kind == .function }) else {
            return []
        }
        return Array(words[(lastSize + 1)...])
    }

    private static func familyName(_ words: [Token]) -> String { words.map(\.text).joined(separator: " ") }
}

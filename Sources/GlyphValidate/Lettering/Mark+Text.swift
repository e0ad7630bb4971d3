import GlyphGraphics
import GlyphMarkup
import GlyphSVGModel

extension Mark {
    /// The size of typical text, in ems. It errs on the small side, so that the box holds little but ink.
    private static let characterWidth = 0.45
    private static let capHeight = 0.65

    /// Estimates where a `<text>` is, without fonts. `nil` if it is empty, or its place or size is not in px.
    static func estimate(
        ofText text: SourceElement, at origin: Point, fonts: FontUsage, cascade: Cascade
    ) -> Mark? {
        let characterCount = text.text.trimmedText.count
        guard characterCount > 0, hasPlainCoordinates(text) else { return nil }
        guard let em = fonts.size(of: text) else { return nil }
        if characterCount == 1, fonts.isDeclared(fonts.family(of: text)?.name ?? "") {
            return embeddedGlyph(at: origin, em: em)
        }
        let width = characterWidth * em * Double(characterCount)
        let left = origin.x - width * anchorFraction(of: text, cascade: cascade)
        let box = Box(left: left, top: origin.y - capHeight * em, right: left + width, bottom: origin.y)
        return box.map { Mark(box: $0) }
    }

    /// One character of an embedded font can be any shape, so its box has a wide margin on every side.
    private static func embeddedGlyph(at origin: Point, em: Double) -> Mark? {
        let box = Box(
            left: origin.x - em, top: origin.y - 1.5 * em, right: origin.x + 2 * em, bottom: origin.y + em)
        return box.map { Mark(box: $0, isOversized: true) }
    }

    private static func hasPlainCoordinates(_ text: SourceElement) -> Bool {
        ["x", "y"].allSatisfy { name in
            guard let value = text[name] else { return true }
            return value.numberList != nil
        }
    }

    /// How much of the text's width lies to the left of its origin.
    private static func anchorFraction(of text: SourceElement, cascade: Cascade) -> Double {
        let anchors = text.lineage.compactMap { cascade.value("text-anchor", on: $0)?.first?.keyword }
        switch anchors.first {
        case "middle": return 0.5
        case "end": return 1
        default: return 0
        }
    }
}

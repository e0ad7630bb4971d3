import GlyphGraphics
import GlyphMarkup
import GlyphSVGModel

/// The place of a piece of lettering: some text, or a path that may be a glyph.
struct Mark {
    /// A mark with more than this fraction of its area in the frame is in view.
    private static let inViewFraction = 0.9
    /// A mark with less than this fraction of its area in the frame is cut off.
    private static let cutOffFraction = 0.5

    let box: Box
    /// Whether the box is much larger than the ink, as it holds a glyph whose shape is not known.
    var isOversized = false

    func applying(_ matrix: Transform) -> Mark? {
        box.applying(matrix).map { Mark(box: $0, isOversized: isOversized) }
    }

    /// Whether it is in view under the transform `rest`, and cut off under `pose`.
    func leaves(_ frame: Box, from rest: Transform, to pose: Transform) -> Bool {
        guard let before = box.applying(rest)?.fraction(within: frame),
            let after = box.applying(pose)?.fraction(within: frame)
        else { return false }
        // The ink could be anywhere in an oversized box, so all of the box must leave.
        if isOversized { return before > 0 && after == 0 }
        return before > Self.inViewFraction && after < Self.cutOffFraction
    }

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

import GlyphGraphics
import GlyphScene

/// The light around glowing letters: their edges as a wide line, blurred.
enum Halo {
    /// The width of the line, for each px of the blur's σ.
    private static let lineWidth = 1.3
    private static let amber = RGBA(hex: 0xFFB020)
    /// A colour whose channels are within this of each other, and darker than `darkGrey`, gives a shadow and no light.
    private static let greyRange = 0.25
    private static let darkGrey = 0.6

    /// A node with no content, which draws the glyphs put within it as a halo.
    ///
    /// - Parameter color: `nil` for one that suits the text's fill.
    static func node(sigma: Double, color: RGBA?, around fill: Fill) -> Node {
        var node = Node(.group([]))
        node.blur = sigma
        node.pen = Pen(width: sigma * lineWidth, dashLength: nil)
        if let color = color ?? (shines(fill.light) && shines(fill.dark ?? fill.light) ? nil : amber) {
            node.fill = Fill(Paint(.solid(.rgba(color))), across: Rect(.zero))
        }
        return node
    }

    private static func shines(_ paint: Paint) -> Bool {
        guard case .rgba(let color) = paint.typicalColor, color.alpha > 0 else { return false }
        let brightest = max(color.red, color.green, color.blue)
        return brightest >= darkGrey || brightest - min(color.red, color.green, color.blue) >= greyRange
    }
}

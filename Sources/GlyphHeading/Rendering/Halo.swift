import GlyphEffects
import GlyphGraphics
import GlyphScene

/// The light around glowing letters: their edges as a wide line, blurred.
enum Halo {
    /// A node with no content, which draws the glyphs put within it as a halo.
    ///
    /// - Parameter color: `nil` for one that suits the text's fill.
    static func node(sigma: Double, color: RGBA?, around fill: Fill) -> Node {
        var node = Node(.group([]))
        node.blur = sigma
        node.pen = Pen(width: sigma * Layer.haloLineWidth, dashLength: nil)
        if let color {
            node.fill = Fill(Paint(.solid(.rgba(color))), across: Rect(.zero))
        } else {
            node.fill = Fill(
                light(around: fill.light), dark: fill.dark.map(light(around:)), across: Rect(.zero))
        }
        return node
    }

    private static func light(around paint: Paint) -> Paint { Paint(.solid(.rgba(paint.haloLight))) }
}

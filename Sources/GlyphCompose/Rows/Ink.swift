import GlyphGraphics
import GlyphMotionTree
import GlyphScene

/// What one copy of a text draws of its glyphs.
enum Ink {
    /// The letters themselves, in the fill of a node around them.
    case letters(Fill, drawsBlurs: Bool)
    /// Their bare shapes, for a node around them to outline, or for a mask.
    case shapes(drawsBlurs: Bool)
    /// Their shapes with the inside cut out, so that only the outline of a node around them shows.
    case rings(Border)
    /// Outlined letters in their own paint, so that no other colour shows through the letters above while both fade.
    /// The fill is that of a node around them. Blurred copies are drawn here, where no glow can wash over an outline.
    case backing(Fill, Border)

    /// The fill of the letters, if this copy has their own paint.
    var fill: Fill? {
        switch self {
        case .letters(let fill, _), .backing(let fill, _): fill
        case .shapes, .rings: nil
        }
    }

    var drawsBlurs: Bool {
        switch self {
        case .letters(_, let drawsBlurs), .shapes(let drawsBlurs): drawsBlurs
        case .rings, .backing: true
        }
    }

    /// A node with no content that gives the glyphs put within it a look; `nil` if this ink has no copy of that look.
    func node(giving look: Layer.Look) -> Node? {
        var node = Node(.group([]))
        switch look {
        case .plain, .standIn:
            break
        case .traced(let pen):
            node.pen = pen
        case .blurred(let sigma):
            guard drawsBlurs else { return nil }
            node.blur = sigma
        case .halo(let sigma, let color):
            guard drawsBlurs, let fill else { return nil }
            node.blur = sigma
            node.pen = Pen(width: sigma * Layer.haloLineWidth, dashLength: nil)
            let dark = color == nil ? fill.dark.map { Paint($0.haloLight) } : nil
            node.fill = Fill(Paint(color ?? fill.light.haloLight), dark: dark, across: Rect(.zero))
        }
        return node
    }
}

import GlyphGraphics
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

    /// That of the letters, if this copy has their own paint.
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
}

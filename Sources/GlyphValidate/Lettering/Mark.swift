import GlyphGraphics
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
}

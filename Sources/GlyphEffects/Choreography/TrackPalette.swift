import GlyphGraphics
import GlyphMotion
import GlyphMotionTree
import GlyphScene
import GlyphSupport

/// The colours of a `color` track.
///
/// The text's own paint is no tint at all, so it may be a gradient or `currentColor`.
struct TrackPalette {
    private let tints: [Tint]

    /// - Parameter paints: `nil` is the text's own.
    init(_ paints: [Paint?]) throws(Diagnostic) {
        tints = try paints.map { paint throws(Diagnostic) in
            guard case .solid(.rgba(let color)) = (paint ?? .clear).kind else {
                throw Diagnostic("a palette takes only fixed, solid colours")
            }
            return Tint(color)
        }
        guard !tints.isEmpty else { throw Diagnostic("a color track needs a palette") }
    }

    /// The levels of the tint at a place. 1.5 is midway between the second colour and the third.
    func levels(at place: Double) -> Vector {
        let place = place.clamped(to: 0...Double(tints.count - 1))
        let index = min(Int(place), max(tints.count - 2, 0))
        let from = tints[index].levels
        let to = tints[min(index + 1, tints.count - 1)].levels
        return from + (to - from) * (place - Double(index))
    }
}

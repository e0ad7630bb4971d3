import GlyphGraphics
import GlyphMotion
import GlyphSupport

/// The colours of a `color` track, as tints to lay over the text.
///
/// The text's own colour is no tint at all, so it may be a gradient or `currentColor`.
struct TrackPalette {
    struct Tint {
        /// Red, green and blue, from 0 to 255.
        let levels: Vector
        /// How much of the text it covers, from 0 to 1.
        let strength: Double
    }

    /// `nil` is the text's own.
    private let colors: [RGBA?]

    init(_ paints: [Paint?]) throws(Diagnostic) {
        colors = try paints.map { paint throws(Diagnostic) in
            guard let paint else { return nil }
            guard case .solid(.rgba(let color)) = paint.kind else {
                throw Diagnostic("a palette takes only fixed, solid colours")
            }
            return color
        }
        guard !colors.isEmpty else { throw Diagnostic("a color track needs a palette") }
    }

    /// The tint at a place. 1.5 is midway between the second colour and the third.
    func tint(at place: Double) -> Tint {
        let place = place.clamped(to: 0...Double(colors.count - 1))
        let index = min(Int(place), max(colors.count - 2, 0))
        let from = colors[index]
        let to = colors[min(index + 1, colors.count - 1)]
        let share = place - Double(index)
        // Toward the text's own colour, a tint keeps its hue and only fades.
        let hue = from ?? to ?? colors.lazy.compactMap { $0 }.first ?? RGBA(hex: 0)
        let start = Tint(levels: (from ?? hue).levels, strength: from?.alpha ?? 0)
        let end = Tint(levels: (to ?? hue).levels, strength: to?.alpha ?? 0)
        return Tint(
            levels: start.levels + (end.levels - start.levels) * share,
            strength: start.strength + (end.strength - start.strength) * share)
    }
}

import GlyphMotion
import GlyphMotionTree
import GlyphScene
import GlyphSupport
import GlyphTypeset

/// Typing by an unseen edge, which crosses a canvas at one speed. A letter shows once the edge has passed its middle.
///
/// Times are in seconds from the start of the round.
package struct EdgeTyping: Sendable {
    /// Where a line stands on the canvas.
    package struct Place {
        /// The px from the canvas's left to the line's.
        package let left: Double
        /// Below 1 if the line has shrunk to fit.
        package let scale: Double
    }

    /// In px.
    package var canvasWidth = 0.0
    /// The width of the longest line that must have the same size as this one.
    package var blockWidth = 0.0
    package var isCentered = false
    /// The edge then starts from the right, and so does a line that is not centred.
    package var isRightToLeft = false
    package var period = 0.0
    /// While the edge crosses the canvas.
    package var typing = 0.0..<0.0
    /// While it goes back; `nil` if the text stays.
    package var deleting: Range<Double>?
    /// Whether the text is in the still picture.
    package var isInStill = true
    /// When the text shows under reduced motion; `nil` leaves it as the still picture has it.
    package var turn: Range<Double>?

    package init() {}

    package func place(of layout: TextLayout) -> Place {
        let scale = min(canvasWidth / max(layout.width, blockWidth), 1)
        let spare = canvasWidth - layout.width * scale
        if isCentered { return Place(left: spare / 2, scale: scale) }
        return Place(left: isRightToLeft ? spare : 0, scale: scale)
    }

    package var effect: Effect {
        Effect(
            EffectDefinition(
                name: "typing", kind: .loop, summary: "An edge uncovers the letters.", defaultSplit: .cluster
            ) { context throws(Diagnostic) in
                try output(in: context)
            })
    }

    private func output(in context: EffectContext) throws(Diagnostic) -> EffectOutput {
        try Limits.check(period: period, advice: "lower the duration")
        let text = context.text
        let place = place(of: text.layout)
        func channel(from start: Double, until end: Double) -> Channel {
            context.looping(.opacity, Curve(showingFrom: start, until: end, duration: period))
        }
        let inTurn = turn.map { channel(from: $0.lowerBound, until: $0.upperBound) }

        let units = text.motions { _, unit in
            let fromLeft = ((place.left + unit.box.center.x * place.scale) / canvasWidth).clamped(to: 0...1)
            let share = isRightToLeft ? 1 - fromLeft : fromLeft
            let start = typing.lowerBound + share * (typing.upperBound - typing.lowerBound)
            let end = deleting.map { $0.upperBound - share * ($0.upperBound - $0.lowerBound) }
            var motion = Motion(
                timeline: Timeline([channel(from: start, until: end ?? .infinity)]),
                stillOpacity: isInStill ? 1 : 0)
            motion.reducedMotionOpacity = inTurn
            return text.motion(of: unit, about: unit.origin, motion)
        }
        return EffectOutput(units: units, period: period)
    }
}

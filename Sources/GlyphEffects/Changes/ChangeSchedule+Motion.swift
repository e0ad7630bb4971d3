import GlyphMotion
import GlyphMotionTree
import GlyphScene

extension ChangeSchedule {
    /// When two units draw one glyph in turn, the first stays this much longer, so that rounding leaves no gap.
    private static let overlap = 0.002

    /// What a unit of the text at `index` does over a whole round, in clips of its own.
    func motion(_ curves: EnterExitCurves, ofStep index: Int) -> Motion {
        var motion = Motion(timeline: Timeline(channels(for: curves, ofStep: index)), stillOpacity: 0)
        if curves.showsAtRest {
            motion.stillOpacity = index == 0 ? 1 : 0
            motion.reducedMotionOpacity = instantSwap(ofStep: index)
        }
        return motion
    }

    /// A channel for opacity, and one for each other property that has a curve.
    private func channels(for curves: EnterExitCurves, ofStep index: Int) -> [Channel] {
        Property.allCases.compactMap { property in
            let entering = curves.entering[property]
            let leaving = curves.leaving[property]
            guard entering != nil || leaving != nil || property == .opacity else { return nil }
            let rest = property.traits.restValue
            let present = property == .opacity && !curves.showsAtRest ? .zero : rest
            return channel(
                property, ofStep: index, entering: entering ?? Curve(present, for: 0), present: present,
                leaving: leaving ?? Curve(present, for: Self.overlap),
                absent: property == .opacity ? .zero : rest)
        }
    }

    /// The reduced-motion form of the text at `index`: it replaces the one before at once.
    private func instantSwap(ofStep index: Int) -> Channel {
        let shown = Vector(1)
        let hidden = Vector(0)
        return channel(
            .opacity, ofStep: index, entering: Curve(shown, for: 0), present: shown,
            leaving: Curve(hidden, for: 0),
            absent: hidden)
    }

    /// One property of the text at `index` over a whole round.
    ///
    /// While a transform cannot be seen it stays where it was left, which costs fewer keyframes than going back.
    ///
    /// - Parameters:
    ///   - present: The value while the text stands finished, which is also the still value of a transform.
    ///   - absent: The value while the text is away.
    func channel(
        _ property: Property, ofStep index: Int, entering: Curve, present: Vector, leaving: Curve,
        absent: Vector
    ) -> Channel {
        let step = steps[index]
        let afterLeaving = property.isTransform ? leaving.value(at: .infinity) : absent
        let parts: [Curve]
        if index == 0 {
            parts = [
                Curve(present, for: step.departure), leaving,
                Curve(afterLeaving, for: step.arrival - step.departure - leaving.duration), entering,
                Curve(present, for: period - step.arrival - entering.duration), Curve(present, for: 0),
            ]
        } else {
            parts = [
                Curve(absent, for: step.arrival), entering,
                Curve(present, for: step.departure - step.arrival - entering.duration), leaving,
                Curve(afterLeaving, for: period - step.departure - leaving.duration), Curve(absent, for: 0),
            ]
        }
        return Channel(Clip(property, Curve(joining: parts)), count: count)
    }
}

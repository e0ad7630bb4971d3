import GlyphGraphics
import GlyphMotion
import GlyphMotionTree
import GlyphScene
import GlyphSupport

extension Effect {
    /// Letters hop one after another, stretching as they rise and squashing as they land.
    public static func bounce(stagger: Double? = nil, pause: Double? = nil, height: Double? = nil) -> Effect {
        Effect(.bounce, numbers: [Bounce.stagger: stagger, Bounce.pause: pause, Bounce.height: height])
    }
}

extension EffectDefinition {
    static let bounce = EffectDefinition(
        name: "bounce", kind: .loop, summary: "Letters hop one after another, with squash and stretch.",
        parameters: [Bounce.stagger, Bounce.pause, Bounce.height], perform: Bounce.perform)
}

private enum Bounce {
    static let stagger = Parameter(
        "stagger", .time, default: 0.08, help: "Time from one letter's hop to the next.")
    static let pause = Parameter("pause", .time, default: 0.7, help: "Rest after the last letter has landed.")
    static let height = Parameter("height", .length, default: 28, help: "Height of a hop.")

    // The parts of a hop, in seconds. The first letter waits for `lead`, so that the motion opens at rest.
    static let lead = 0.001
    static let rise = 0.16
    static let fall = 0.16
    static let settle = 0.2

    static func perform(in context: EffectContext) throws(Diagnostic) -> EffectOutput {
        let text = context.text
        let lastDelay = Double(text.units.count - 1) * context[stagger]
        let period = try context.period(
            lead + lastDelay + rise + fall + settle + context[pause], advice: "lower stagger or pause")

        let lift = Track(from: 0) {
            Cubic(to: -context[height], in: rise)
            Cubic(to: 0, in: fall)
        }
        // Every letter relaxes over the same time, however long it rests, so that all can share one clip.
        let stretch = Track(from: 1) {
            Cubic(to: 1.14, in: rise)
            Cubic(to: 0.8, in: fall)
            Sprung(to: 1, in: settle, .bouncy)
            Linear(to: 1, in: context[pause])
        }
        let translation = lift.curve { y in Vector(0, y) }
        // A letter gets narrower by as much as it gets taller.
        let scale = stretch.curve { scaleY in Vector(2 - scaleY, scaleY) }
        let channels = [
            context.looping(.translation, translation.extended(to: period)),
            context.looping(.scale, scale.extended(to: period)),
        ]
        let units = text.motions { place, unit in
            let delay = max(Double(place) * context[stagger], lead)
            let foot = Point(unit.box.center.x, unit.box.maxY)
            return text.motion(of: unit, about: foot, Motion(timeline: Timeline(delay: delay, channels)))
        }
        return EffectOutput(units: units, period: period)
    }
}

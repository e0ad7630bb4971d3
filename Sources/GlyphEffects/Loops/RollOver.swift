import GlyphGraphics
import GlyphMotion
import GlyphMotionTree
import GlyphScene
import GlyphSupport

extension Effect {
    /// Each letter rolls up out of sight, and its double takes its place. It suits links, with ``Trigger/hover``.
    public static func rollOver(duration: Double? = nil, stagger: Double? = nil, pause: Double? = nil)
        -> Effect
    {
        Effect(
            .rollOver,
            numbers: [RollOver.duration: duration, RollOver.stagger: stagger, RollOver.pause: pause])
    }
}

extension EffectDefinition {
    static let rollOver = EffectDefinition(
        name: "roll-over", kind: .loop, summary: "Letters roll up, and their doubles take their places.",
        parameters: [RollOver.duration, RollOver.stagger, RollOver.pause], needsLetters: true,
        perform: RollOver.perform)
}

private enum RollOver {
    static let duration = Parameter(
        "duration", Quantity(.seconds, 0.05...60), default: 0.4, help: "How long a letter takes to roll.")
    static let stagger = Parameter(
        "stagger", .time, default: 0.02, help: "Time from one letter's roll to the next.")
    static let pause = Parameter("pause", .time, default: 1.2, help: "Rest between rolls.")

    /// A quick start and a long, soft landing.
    private static let easing = Easing(0.3, 0.7, 0.2, 1)

    /// A letter that has rolled looks as it did before, so the jump back at the end of a round is not seen.
    static func perform(in context: EffectContext) throws(Diagnostic) -> EffectOutput {
        let text = context.text
        let lastDelay = Double(text.units.count - 1) * context[stagger]
        let period = try context.period(
            lastDelay + context[duration] + context[pause], advice: "lower stagger or pause")
        // Under the pointer a letter rolls once, and then waits to roll back.
        let rounds = context.playback.trigger == .hover ? 1 : context.rounds
        let frames = MaskFrames(text.layout, fontSize: context.fontSize)
        var clipsByHeight: [Double: Clip] = [:]

        let units = text.motions { place, unit in
            let window = frames.aroundLines(of: unit).outset(by: context.call.reach)
            let height = window.height
            let roll = Track(from: 0) { Linear(to: -height, in: context[duration], easing) }.curve()
            let clip =
                clipsByHeight[height]
                ?? Clip(.translation, roll.extended(to: rounds > 1 ? period : 0).map { Vector(0, $0.x) })
            clipsByHeight[height] = clip
            let timeline = Timeline(delay: Double(place) * context[stagger], [Channel(clip, count: rounds)])
            var double = Layer(motion: Motion())
            double.drop = height
            var motion = text.motion(
                of: unit, Motion(timeline: timeline), layers: [Layer(motion: Motion()), double])
            motion.window = window
            return motion
        }
        return EffectOutput(units: units, period: period)
    }
}

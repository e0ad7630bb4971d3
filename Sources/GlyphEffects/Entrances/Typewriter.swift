import GlyphMotion
import GlyphMotionTree
import GlyphScene
import GlyphSupport

extension Effect {
    /// Letters are typed behind a caret. With several texts, each is deleted and the next typed.
    /// With `keepsUnchanged`, the start that two texts share is not deleted.
    public static func typewriter(stagger: Double? = nil, hold: Double? = nil, keepsUnchanged: Bool = false)
        -> Effect
    {
        var effect = Effect(.typewriter, numbers: [Typewriter.stagger: stagger, .hold: hold])
        effect.arguments[Typewriter.keepUnchanged.name] = .flag(keepsUnchanged)
        return effect
    }
}

extension EffectDefinition {
    static let typewriter = EffectDefinition(
        name: "typewriter", kind: .entrance,
        summary: "Letters are typed behind a caret; several texts are deleted and retyped.",
        parameters: [Typewriter.stagger, .hold, Typewriter.keepUnchanged], defaultSplit: .cluster,
        canChange: true, movesOnlyLetters: true, perform: Typewriter.perform)
}

enum Typewriter {
    static let stagger = Parameter(
        "stagger", .time, default: 0.08, help: "Time from one keystroke to the next.")
    static let keepUnchanged = Parameter(
        flag: "keep-unchanged", help: "Deletes only as far as the next text differs, so that a prompt stays.")
    /// How long the caret waits on an empty line before it types.
    static let wait = Caret.beat
    /// How long a clip goes on after its last keystroke, so that the jump is within it.
    static let tail = 0.01

    static func perform(in context: EffectContext) throws(Diagnostic) -> EffectOutput {
        let isOneText = context.texts.allSatisfy { $0.spans == context.text.spans }
        guard !isOneText else { return try type(in: context) }
        return try Retyping(context).output ?? context.stillOutput
    }

    static func type(in context: EffectContext) throws(Diagnostic) -> EffectOutput {
        let text = context.text
        let lastKeystroke = wait + Double(text.units.count - 1) * context[stagger]
        let period = try context.period(
            lastKeystroke + max(context[.hold], Caret.beat), advice: "lower stagger or hold")
        let appearing = [
            Clip(.opacity, Curve(from: .zero, steps: [(wait, Vector(1))], duration: wait + tail))
        ]
        let units = text.motions { place, unit in
            let timeline = context.entering(
                appearing, after: Double(place) * context[stagger], period: period)
            return text.motion(of: unit, about: unit.origin, Motion(timeline: timeline))
        }

        var caret = Caret(at: text.caretStop(after: 0), fontSize: context.fontSize)
        for place in text.units.indices {
            caret.move(to: text.caretStop(after: place + 1), at: wait + Double(place) * context[stagger])
        }
        caret.turn(on: true, at: Caret.instant)
        // What follows may have a caret of its own, or move the letters away from this one.
        let entryTime = lastKeystroke + Caret.beat / 2
        caret.blink(from: lastKeystroke, to: context.pacing.isFollowed ? entryTime : period, endsOn: false)
        return EffectOutput(
            units: units, props: [caret.prop(period: period, count: context.rounds)], period: period,
            entryTime: entryTime)
    }
}

import GlyphGraphics
import GlyphMotion
import GlyphScene
import GlyphSupport

extension Effect {
    /// Letters are typed behind a caret. With several texts, each is deleted and the next typed.
    public static func typewriter(stagger: Double? = nil, hold: Double? = nil) -> Effect {
        Effect(.typewriter, numbers: [Typewriter.stagger: stagger, .hold: hold])
    }
}

extension EffectDefinition {
    static let typewriter = EffectDefinition(
        name: "typewriter", kind: .entrance,
        summary: "Letters are typed behind a caret; several texts are deleted and retyped.",
        parameters: [Typewriter.stagger, .hold], canChange: true, perform: Typewriter.perform)
}

private enum Typewriter {
    static let stagger = Parameter(
        "stagger", .time, default: 0.08, help: "Time from one keystroke to the next.")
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

        var caret = Caret(at: text.caretStart, fontSize: context.fontSize)
        for (place, unit) in text.units.enumerated() {
            caret.move(to: unit.caretEnd, at: wait + Double(place) * context[stagger])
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

/// Deletes each text from its end, waits, and types the next.
private struct Retyping {
    private let context: EffectContext
    private let schedule: ChangeSchedule
    /// The seconds for each keystroke.
    private let typing: Double
    private let deleting: Double

    init(_ context: EffectContext) throws(Diagnostic) {
        self.context = context
        let typing = context[Typewriter.stagger]
        let deleting = typing / 2
        self.typing = typing
        self.deleting = deleting
        schedule = try ChangeSchedule(context, hold: context[.hold]) { old, new in
            Self.timeToClear(old, deleting: deleting) + Double(new.units.count) * typing + Typewriter.tail
        }
    }

    /// `nil` if there is no time for any change.
    var output: EffectOutput? {
        guard schedule.hasChanges else { return nil }
        let prop = caret.prop(
            period: schedule.period, count: schedule.count, stopsMidRound: schedule.count.isFinite)
        let succession = schedule.succession { old in
            // The caret moves to the new text's start halfway through its wait.
            let deletion = Double(old.units.count) * deleting
            return Handover(oldHasGone: deletion, newShows: deletion + Typewriter.wait / 2)
        }
        return EffectOutput(
            units: schedule.steps.indices.flatMap(units), props: [prop], period: schedule.period,
            succession: succession)
    }

    /// From the first deletion to the first keystroke of the next text.
    private static func timeToClear(_ text: SplitText, deleting: Double) -> Double {
        Double(text.units.count) * deleting + Typewriter.wait
    }

    /// From the first deletion to that of the unit at `place`.
    private func timeToDelete(_ place: Int, of text: SplitText) -> Double {
        Double(text.units.count - 1 - place) * deleting
    }

    private func units(ofStep index: Int) -> [UnitMotion] {
        let text = schedule.steps[index].text
        let firstKeystroke = Self.timeToClear(schedule.text(before: index), deleting: deleting)
        return text.motions { place, unit in
            let curves = EnterExitCurves(
                entering: [.opacity: Curve(.zero, for: firstKeystroke + Double(place) * typing)],
                leaving: [.opacity: Curve(Vector(1), for: timeToDelete(place, of: text))])
            return text.motion(of: unit, about: unit.box.center, schedule.motion(curves, ofStep: index))
        }
    }

    private var caret: Caret {
        var caret = Caret(at: context.text.units.last?.caretEnd ?? .zero, fontSize: context.fontSize)
        var idleSince = 0.0
        for (index, step) in schedule.steps.enumerated() {
            caret.blink(from: idleSince, to: step.departure, endsOn: true)
            let units = step.text.units
            for place in units.indices.reversed() {
                let destination = place > 0 ? units[place - 1].caretEnd : step.text.caretStart
                caret.move(to: destination, at: step.departure + timeToDelete(place, of: step.text))
            }
            let next = schedule.text(after: index)
            let firstKeystroke = step.departure + Self.timeToClear(step.text, deleting: deleting)
            caret.move(to: next.caretStart, at: firstKeystroke - Typewriter.wait / 2)
            for (place, unit) in next.units.enumerated() {
                caret.move(to: unit.caretEnd, at: firstKeystroke + Double(place) * typing)
            }
            idleSince = firstKeystroke + Double(next.units.count) * typing
        }
        caret.turn(on: false, at: idleSince)
        return caret
    }
}

extension SplitText {
    fileprivate var caretStart: Point { units.first?.caretStart ?? .zero }
}

import GlyphGraphics
import GlyphMotion
import GlyphSupport

extension Effect {
    /// An odometer: only the columns that change turn, upward as the digits grow. It needs two or more texts.
    public static func roll(hold: Double? = nil, stagger: Double? = nil) -> Effect {
        Effect(.roll, numbers: [.hold: hold, Roll.stagger: stagger])
    }
}

extension EffectDefinition {
    static let roll = EffectDefinition(
        name: "roll", kind: .change, summary: "An odometer: only the columns that change turn.",
        parameters: [.hold, Roll.stagger], features: ["tnum", "kern=0"], changeAlignment: .trailing,
        sampleTexts: ["2,019", "2,020", "2,137"], perform: Roll.perform)
}

private enum Roll {
    static let stagger = Parameter(
        "stagger", .time, default: 0.05, help: "Time from one column's turn to the next.")
    /// How long one column takes, in seconds.
    static let duration = 0.6
    /// How much faster a glyph fades than it travels.
    static let fadeRate = 1.25
    /// When a glyph has half faded, in or out, in seconds.
    static let halfFaded = 0.1

    static func perform(in context: EffectContext) throws(Diagnostic) -> EffectOutput {
        let schedule = try ChangeSchedule(context, hold: context[.hold]) { old, new in
            duration + Double(max(old.units.count, new.units.count) - 1) * context[stagger]
        }
        guard schedule.hasChanges else { return context.stillOutput }
        // Glyphs pass behind the edges of a window just larger than their ink, and fade as they near them.
        let window = context.texts.union(of: \.layout.inkBounds).outset(by: context.fontSize * 0.12)
        let distance = min(window.height, context.fontSize * 1.1)
        let arrivesRising = schedule.steps.indices.map { index in
            grows(from: schedule.text(before: index), to: schedule.steps[index].text)
        }
        let curvesByStep = schedule.steps.indices.map { index in
            let leavesRising = arrivesRising[schedule.index(after: index)]
            let arrivalOffset = arrivesRising[index] ? distance : -distance
            let departureOffset = leavesRising ? -distance : distance
            return curves(from: arrivalOffset, to: departureOffset)
        }
        let units = ChangedUnits(schedule).motions { change in
            let curves = change.staggered(curvesByStep[change.step], by: context[stagger])
            let motion = schedule.motion(curves, ofStep: change.step)
            return change.text.motion(of: change.unit, about: change.unit.box.center, motion)
        }
        let succession = schedule.succession { old in
            let lastDelay = Double(old.units.count - 1) * context[stagger]
            return Handover(oldHasGone: lastDelay + halfFaded, newShows: halfFaded)
        }
        return EffectOutput(units: units, window: window, period: schedule.period, succession: succession)
    }

    /// The curves of a glyph that enters from `startY` px below its place, and leaves for `endY`.
    static func curves(from startY: Double, to endY: Double) -> EnterExitCurves {
        let progress = Track(from: 0) {
            Sprung(to: 1, in: duration, Spring(duration: 0.45, bounce: 0.2))
            Jump(to: 1)
        }
        return EnterExitCurves(
            entering: [
                .translation: progress.curve { Vector(0, startY * (1 - $0)) },
                .opacity: progress.curve { Vector(min($0 * fadeRate, 1)) },
            ],
            leaving: [
                .translation: progress.curve { Vector(0, endY * $0) },
                .opacity: progress.curve { Vector(max(1 - $0 * fadeRate, 0)) },
            ])
    }

    /// Whether the digits, read as one number with no sign, do not get smaller. -19 to -20 turns as 19 to 20 does.
    static func grows(from old: SplitText, to new: SplitText) -> Bool {
        let oldDigits = digits(of: old)
        let newDigits = digits(of: new)
        guard oldDigits.count == newDigits.count else { return oldDigits.count < newDigits.count }
        return !newDigits.lexicographicallyPrecedes(oldDigits)
    }

    /// With no leading zero.
    static func digits(of text: SplitText) -> [Int] {
        Array(text.units.flatMap(\.text).compactMap(\.wholeNumberValue).drop { $0 == 0 })
    }
}

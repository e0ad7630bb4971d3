import GlyphGraphics
import GlyphMotion
import GlyphScene
import GlyphSupport

extension Effect {
    /// Letters that two texts share slide to their new places, and the rest fade. It needs two or more texts.
    public static func morph(hold: Double? = nil, duration: Double? = nil) -> Effect {
        Effect(.morph, numbers: [.hold: hold, Morph.duration: duration])
    }
}

extension EffectDefinition {
    static let morph = EffectDefinition(
        name: "morph", kind: .change,
        summary: "Letters that two texts share slide to their new places; the rest fade.",
        parameters: [.hold, Morph.duration], changeAlignment: .center, needsLetters: true,
        carriesLetters: true, perform: Morph.perform)
}

private enum Morph {
    static let duration = Parameter(
        "duration", Quantity(.seconds, 0.5...Limits.period), default: 0.8, help: "How long a change takes.")

    /// How far from the line a letter passes others, in em, and how small it is there.
    static let laneDistance = 0.72
    static let laneScale = 0.6

    static func perform(in context: EffectContext) throws(Diagnostic) -> EffectOutput {
        let time = context[duration]
        let schedule = try ChangeSchedule(context, hold: context[.hold]) { _, _ in time }
        guard schedule.hasChanges else { return context.stillOutput }
        let fadeIn = Track(from: 0) {
            Hold(for: time * 0.6)
            Linear(to: 1, in: time * 0.35, .easeOut)
        }
        let fadeOut = Track(from: 1) { Linear(to: 0, in: time * 0.22, .easeOut) }
        let fading = EnterExitCurves(
            entering: curves(fadingAlong: fadeIn), leaving: curves(fadingAlong: fadeOut))
        let arrivals = schedule.steps.indices.map {
            SharedLetters(from: schedule.text(before: $0), to: schedule.steps[$0].text)
        }

        // A shared letter vanishes from the old text at once, and the new text's copy travels in from its place.
        let units = schedule.steps.enumerated().flatMap { index, step in
            let text = step.text
            let previous = schedule.text(before: index)
            let placesKeptByNext = Set(arrivals[schedule.index(after: index)].routes.values.map(\.oldPlace))
            return text.motions { place, unit in
                var curves = fading
                if let route = arrivals[index].routes[place] {
                    let shift = previous.units[route.oldPlace].origin - unit.origin
                    curves.entering = travel(
                        from: shift, in: route.lane, time: time, fontSize: context.fontSize)
                }
                if placesKeptByNext.contains(place) { curves.leaving = [:] }
                return text.motion(of: unit, about: unit.box.center, schedule.motion(curves, ofStep: index))
            }
        }
        // The old letters have half faded midway through their fade, and the shared ones are then on their way.
        let handover = Handover(oldHasGone: time * 0.15, newShows: time * 0.4)
        let succession = schedule.succession { _ in handover }
        return EffectOutput(units: units, period: schedule.period, succession: succession)
    }

    /// A letter shrinks to 60 % as it fades.
    static func curves(fadingAlong opacity: Track) -> [Property: Curve] {
        [.opacity: opacity.curve(), .scale: opacity.curve { Vector(1, 1) * (0.6 + 0.4 * $0) }]
    }

    /// All letters go sideways at the same time, so those of one lane keep their order. The other lanes are left
    /// before that starts, and joined again after it.
    static func travel(from shift: Point, in lane: SharedLetters.Lane, time: Double, fontSize: Double)
        -> [Property: Curve]
    {
        let remainingShare = Track(from: 1) {
            Hold(for: time * 0.12)
            Linear(to: 0, in: time * 0.7, Easing(0.6, 0, 0.3, 1))
        }
        let sideways = remainingShare.curve { Vector(shift.x, shift.y) * $0 }
        guard lane != .straight else { return [.translation: sideways] }

        let away = Track(from: 0) {
            Linear(to: 1, in: time * 0.3, .easeOut)
            Hold(for: time * 0.35)
            Linear(to: 0, in: time * 0.35, .easeInOut)
        }
        let height = fontSize * laneDistance * (lane == .above ? -1 : 1)
        let hop = away.curve { Vector(0, height * $0) }
        let translation = Curve(duration: time, breakpoints: sideways.breakpoints + hop.breakpoints) {
            sideways.value(at: $0) + hop.value(at: $0)
        }
        return [.translation: translation, .scale: away.curve { Vector(1, 1) * (1 - (1 - laneScale) * $0) }]
    }
}

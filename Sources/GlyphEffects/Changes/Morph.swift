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
        parameters: [.hold, Morph.duration], changeAlignment: .center, perform: Morph.perform)
}

private enum Morph {
    static let duration = Parameter(
        "duration", Quantity(.seconds, 0.5...Limits.period), default: 0.8, help: "How long a change takes.")

    static func perform(in context: EffectContext) throws(Diagnostic) -> EffectOutput {
        let time = context[duration]
        let schedule = try ChangeSchedule(context, hold: context[.hold]) { _, _ in time }
        guard schedule.hasChanges else { return context.stillOutput }
        let remainingShare = Track(from: 1) {
            Sprung(to: 0, in: time, Spring(duration: time * 0.7, bounce: 0.15))
            Jump(to: 0)
        }
        let fadeIn = Track(from: 0) {
            Hold(for: time * 0.3)
            Linear(to: 1, in: time * 0.45, .easeOut)
        }
        let fadeOut = Track(from: 1) { Linear(to: 0, in: time * 0.3, .easeOut) }
        let fading = EnterExitCurves(
            entering: curves(fadingAlong: fadeIn), leaving: curves(fadingAlong: fadeOut))

        // A shared letter vanishes from the old text at once, and the new text's copy slides in from its place.
        let units = schedule.steps.enumerated().flatMap { index, step in
            let text = step.text
            let previous = schedule.text(before: index)
            let placesInPrevious = pairs(from: previous, to: text)
            let placesKeptByNext = Set(pairs(from: text, to: schedule.text(after: index)).values)
            return text.motions { place, unit in
                var curves = fading
                if let oldPlace = placesInPrevious[place] {
                    let shift = previous.units[oldPlace].origin - unit.origin
                    curves.entering = [.translation: remainingShare.curve { Vector(shift.x, shift.y) * $0 }]
                }
                if placesKeptByNext.contains(place) { curves.leaving = [:] }
                return text.motion(of: unit, about: unit.box.center, schedule.motion(curves, ofStep: index))
            }
        }
        // The old letters have half faded midway through their fade, and the new show soon after theirs starts.
        let handover = Handover(oldHasGone: time * 0.15, newShows: time * 0.4)
        let succession = schedule.succession { _ in handover }
        return EffectOutput(units: units, period: schedule.period, succession: succession)
    }

    /// A letter shrinks to 60 % as it fades.
    static func curves(fadingAlong opacity: Track) -> [Property: Curve] {
        [.opacity: opacity.curve(), .scale: opacity.curve { Vector(1, 1) * (0.6 + 0.4 * $0) }]
    }

    /// For each unit of the new text that the old one has too, its place there. Repeats pair up in order.
    static func pairs(from old: SplitText, to new: SplitText) -> [Int: Int] {
        var unpaired = Dictionary(grouping: old.units.indices.reversed()) {
            old.units[$0].glyphs.map(\.glyph)
        }
        var pairs: [Int: Int] = [:]
        for (place, unit) in new.units.enumerated() {
            pairs[place] = unpaired[unit.glyphs.map(\.glyph)]?.popLast()
        }
        return pairs
    }
}

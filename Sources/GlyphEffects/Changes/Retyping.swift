import GlyphGraphics
import GlyphMotion
import GlyphMotionTree
import GlyphSupport

/// The typewriter as a change: it deletes each text from its end, waits, and types the next.
struct Retyping {
    /// The keystrokes from one text to the next. Times are in seconds from the first deletion.
    private struct Edit {
        /// How many units at the start are neither deleted nor typed.
        let keptCount: Int
        private let oldCount: Int
        /// The time for each keystroke. Deleting is twice as fast.
        private let typing: Double

        init(from old: SplitText, to new: SplitText, in context: EffectContext) {
            keptCount = context.isOn(Typewriter.keepUnchanged) ? old.countOfOpeningUnits(alikeIn: new) : 0
            oldCount = old.units.count
            typing = context[Typewriter.stagger]
        }

        var deletionEnd: Double { Double(oldCount - keptCount) * typing / 2 }
        /// When the caret goes to where it will type, which is halfway through its wait.
        var caretReturn: Double { deletionEnd + Typewriter.wait / 2 }

        func time(toDelete place: Int) -> Double { Double(oldCount - 1 - place) * typing / 2 }
        func time(toType place: Int) -> Double {
            deletionEnd + Typewriter.wait + Double(place - keptCount) * typing
        }
    }

    private let context: EffectContext
    private let schedule: ChangeSchedule
    /// For each step, the edit that leads to it.
    private let edits: [Edit]

    init(_ context: EffectContext) throws(Diagnostic) {
        let schedule = try ChangeSchedule(context, hold: context[.hold]) { old, new in
            Edit(from: old, to: new, in: context).time(toType: new.units.count) + Typewriter.tail
        }
        self.context = context
        self.schedule = schedule
        edits = schedule.steps.indices.map {
            Edit(from: schedule.text(before: $0), to: schedule.steps[$0].text, in: context)
        }
    }

    /// `nil` if there is no time for any change.
    var output: EffectOutput? {
        guard schedule.hasChanges else { return nil }
        let prop = caret.prop(
            period: schedule.period, count: schedule.count, stopsMidRound: schedule.count.isFinite)
        let succession = schedule.succession { step in
            Handover(oldHasGone: edits[step].deletionEnd, newShows: edits[step].caretReturn)
        }
        let sharedCount = sharedCount
        let first = schedule.steps[0].text
        let shared = first.units.prefix(sharedCount).filter(\.hasInk).map(first.motion(ofShared:))
        let changing = schedule.steps.indices.flatMap { units(ofStep: $0, after: sharedCount) }
        return EffectOutput(
            units: shared + changing, props: [prop], period: schedule.period, succession: succession)
    }

    /// How many units at the start are never deleted, and never move.
    private var sharedCount: Int {
        let alwaysKept = edits.map(\.keptCount).min() ?? 0
        let firstMoving = (0..<alwaysKept).first { place in
            Set(schedule.steps.map { $0.text.appearance(of: $0.text.units[place].clusters) }).count > 1
        }
        return firstMoving ?? alwaysKept
    }

    /// A unit that is kept vanishes from the old text at once, and the new text's copy takes its place.
    private func units(ofStep index: Int, after sharedCount: Int) -> [UnitMotion] {
        let text = schedule.steps[index].text
        let arrival = edits[index]
        let departure = edits[schedule.index(after: index)]
        return text.units.enumerated().dropFirst(sharedCount).filter(\.element.hasInk).map { place, unit in
            var curves = EnterExitCurves()
            if place >= arrival.keptCount {
                curves.entering = [.opacity: Curve(.zero, for: arrival.time(toType: place))]
            } else {
                let shift = schedule.text(before: index).units[place].origin - unit.origin
                if shift.length > 0.05 {
                    curves.entering = [.translation: Self.slide(from: shift, in: arrival)]
                }
            }
            if place >= departure.keptCount {
                curves.leaving = [.opacity: Curve(Vector(1), for: departure.time(toDelete: place))]
            }
            return text.motion(of: unit, about: unit.box.center, schedule.motion(curves, ofStep: index))
        }
    }

    /// In a line that is not aligned to its start, what is kept moves to its new place while the caret waits.
    private static func slide(from shift: Point, in edit: Edit) -> Curve {
        let remainingShare = Track(from: 1) {
            Linear(to: 0, in: edit.caretReturn - edit.deletionEnd, .easeInOut)
        }
        return remainingShare.curve { Vector(shift.x, shift.y) * $0 }.delayed(by: edit.deletionEnd)
    }

    private var caret: Caret {
        var caret = Caret(
            at: context.text.caretStop(after: context.text.units.count), fontSize: context.fontSize)
        var idleSince = 0.0
        for (index, step) in schedule.steps.enumerated() {
            let next = schedule.text(after: index)
            let edit = edits[schedule.index(after: index)]
            caret.blink(from: idleSince, to: step.departure, endsOn: true)
            for place in (edit.keptCount..<step.text.units.count).reversed() {
                caret.move(
                    to: step.text.caretStop(after: place), at: step.departure + edit.time(toDelete: place))
            }
            caret.move(to: next.caretStop(after: edit.keptCount), at: step.departure + edit.caretReturn)
            for place in edit.keptCount..<next.units.count {
                caret.move(
                    to: next.caretStop(after: place + 1), at: step.departure + edit.time(toType: place))
            }
            idleSince = step.departure + edit.time(toType: next.units.count)
        }
        caret.turn(on: false, at: idleSince)
        return caret
    }
}

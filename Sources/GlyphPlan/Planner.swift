import GlyphEffects
import GlyphHeading
import GlyphMotionTree
import GlyphScene
import GlyphSupport
import GlyphTypeset

/// Sets the texts of a document and plays its effects on them, to make a motion tree.
///
/// It is the only code that runs effects. It owns time: it says when each phase starts and how often it plays.
package struct Planner {
    /// The least seconds for which a loop plays after an entrance, in a picture that must then start over.
    private static let timeBeforeStartingOver = 4.0

    private let document: Document
    private let conditions: PlayingConditions
    private let root: Box<TypesetRow>

    package init(_ document: Document, fonts: FontLibrary, conditions: PlayingConditions) throws(Diagnostic) {
        self.document = document
        self.conditions = conditions
        root = try document.typeset(with: fonts)
    }

    package func tree() throws(Diagnostic) -> Warned<MotionTree> {
        var rows = try plannedRows(under: conditions)
        var timing = timing(of: rows)
        let hasEndlessTail = timing.leadIn > 0 && timing.period > 0 && timing.playback.repeats == .forever
        if hasEndlessTail, document.target.loopsOnlyAsWhole {
            // Only now is it known how many rounds fill that time.
            var finite = conditions
            finite.roundsInPlaceOfForever = Int((Self.timeBeforeStartingOver / timing.period).rounded(.up))
            rows = try plannedRows(under: finite)
            timing = self.timing(of: rows)
            timing.startsOver = true
        }
        try Cancellation.current.check()
        try refuseIdleTrigger(of: rows)

        var remaining = rows[...]
        let moving = try root.mapRows { row throws(Diagnostic) in try row.playing(remaining.removeFirst()) }
        let tree = MotionTree(moving, canvas: document.canvas, timing: timing, label: document.label)
        return Warned(tree, warnings: warnings(about: rows))
    }

    /// A row that goes round sooner than the longest is planned again, to fit that one's period.
    private func plannedRows(under conditions: PlayingConditions) throws(Diagnostic) -> [PlannedRow] {
        let sources = root.allRows
        var planners: [RowPlanner] = []
        var rows: [PlannedRow] = []
        for (index, source) in sources.enumerated() {
            let delay =
                switch source.script.delay {
                case .seconds(let seconds): seconds
                case .previous: rows.last?.entryTime ?? 0
                }
            let isAwaited = index + 1 < sources.count && sources[index + 1].script.delay == .previous
            let planner = RowPlanner(
                source, trigger: document.trigger, conditions: conditions, delay: delay, isAwaited: isAwaited)
            planners.append(planner)
            rows.append(try planner.row(sharedPeriod: nil))
        }
        let longestPeriod = rows.map(\.period).max() ?? 0
        for index in rows.indices where rows[index].period > 0 && rows[index].period < longestPeriod {
            rows[index] = try planners[index].row(sharedPeriod: longestPeriod)
        }
        return rows
    }

    private func timing(of rows: [PlannedRow]) -> MotionTree.Timing {
        let mostRepeated = rows.filter { $0.period > 0 }.max {
            $0.playback.repeats.count < $1.playback.repeats.count
        }
        var timing = MotionTree.Timing(
            playback: (mostRepeated ?? rows.first)?.playback
                ?? Playback(repeats: .forever, trigger: document.trigger))
        timing.playback.scrollRange = document.scrollRange
        timing.period = rows.map(\.period).max() ?? 0
        timing.leadIn = rows.map(\.leadIn).max() ?? 0
        timing.givenRepeats = document.repeats ?? conditions.roundsInPlaceOfForever.map(Repeat.times)
        timing.loopsOnlyAsWhole = document.target.loopsOnlyAsWhole
        return timing
    }

    private func refuseIdleTrigger(of rows: [PlannedRow]) throws(Diagnostic) {
        guard document.trigger == .hover || document.trigger == .click,
            !rows.contains(where: \.motion.isAnimated),
            let change = root.allRows.first(where: { $0.styled.texts.count > 1 })?.script.main.effect
        else { return }
        throw Diagnostic(
            "\(change.name) moves nothing between texts that are the same, so the trigger has nothing to start",
            hint: "give texts that differ, or use the slide effect")
    }

    private func warnings(about rows: [PlannedRow]) -> [Diagnostic] {
        let sources = root.allRows
        var warnings = sources.flatMap(\.warnings) + rows.flatMap(\.warnings).uniqued { $0 }
        if sources.first?.script.delay == .previous {
            warnings.append(
                Diagnostic("a delay of 'previous' has no effect with no row above", option: "delay"))
        }
        let effectsInPageFont = sources.filter(\.styled.style.font.isOfPage).flatMap(\.script.calls).map(
            \.effect)
        return warnings
            + effectsInPageFont.filter(\.definition.carriesLetters).map {
                Diagnostic(
                    "\($0.name) cannot know where the page's font puts each letter, so some may jump",
                    hint: "choose a font", remedy: .useAVariableFont)
            }
    }
}

/// How the motion of a heading must end, beyond what the heading itself says.
package struct PlayingConditions: Sendable {
    /// Whether a finite loop must end as the still heading is.
    package var returnsToStill = false
    package var changesEndOn = Pacing.ChangeEnding.lastText
    /// How many rounds to play in place of endless ones, for a picture that must stop or start over.
    package var roundsInPlaceOfForever: Int?

    package init() {}

    func pacing(repeats: Repeat, trigger: Trigger, hasEntrance: Bool) -> Pacing {
        var pacing = Pacing(playback: Playback(repeats: repeats, trigger: trigger))
        pacing.returnsToStill = returnsToStill
        pacing.changesEndOn = changesEndOn
        guard repeats == .forever, let rounds = roundsInPlaceOfForever else { return pacing }
        pacing.playback.repeats = .times(rounds)
        // An entrance brings the first text back. Without one, the motion itself must.
        pacing.returnsToStill = returnsToStill || !hasEntrance
        pacing.changesEndOn = pacing.returnsToStill ? .firstText : .lastText
        return pacing
    }
}

import GlyphScene
import GlyphSupport
import GlyphTypeset

/// All the motion of a heading, told of its text and not of a drawing: for each row, which units move in which phase.
///
/// The plan owns time. It says when each phase starts and how often it plays, and it gives all rows one period,
/// so that a picture of them can loop.
package struct MotionPlan: Sendable {
    package struct Row: Sendable {
        /// One for each text, all aligned in a block as wide as the widest.
        package let layouts: [TextLayout]
        /// In the order in which they play. Never empty.
        package fileprivate(set) var phases: [Phase]

        /// The index of the phase that decides what is drawn, and that keeps time with the other rows.
        package var mainPhaseIndex: Int { phases.firstIndex { $0.role == .loop } ?? 0 }
        fileprivate var mainPhase: Phase { phases[mainPhaseIndex] }
    }

    /// One effect, as it plays on a row.
    package struct Phase: Sendable {
        package enum Role: Sendable {
            case entrance, loop, exit
        }

        package let role: Role
        /// The seconds after the heading's start at which the time of ``output`` begins.
        package let start: Double
        package let playback: Playback
        package let output: EffectOutput

        /// When its last round ends; it may be infinite.
        package var end: Double {
            guard output.period > 0 else { return start }
            let duration = output.period * playback.repeats.count
            // An entrance's pause comes only between its rounds, so nothing waits for it after a single one.
            return start + (role == .entrance ? min(duration, output.motionEnd) : duration)
        }
    }

    package let rows: [Row]
    /// The length of one round of the whole heading, in seconds; 0 if nothing moves.
    package let period: Double
    /// That of the row which plays most often.
    package let playback: Playback

    /// - Parameter requests: One for each row, and at least one.
    package init(_ requests: [RowRequest]) throws(Diagnostic) {
        var rows = try requests.map { request throws(Diagnostic) in
            try Self.row(for: request, sharedPeriod: nil)
        }
        let longestPeriod = rows.map(\.mainPhase.output.period).max() ?? 0
        for (index, request) in requests.enumerated() {
            let ownPeriod = rows[index].mainPhase.output.period
            if ownPeriod > 0, ownPeriod < longestPeriod {
                rows[index] = try Self.row(for: request, sharedPeriod: longestPeriod)
            }
        }
        let movingPhases = rows.map(\.mainPhase).filter { $0.output.period > 0 }
        let mostRepeated = movingPhases.max { $0.playback.repeats.count < $1.playback.repeats.count }
        self.rows = rows
        period = longestPeriod
        playback = (mostRepeated ?? rows[0].mainPhase).playback
    }

    /// Plays a row's effects one after another. One that would follow an endless one never starts.
    ///
    /// - Parameter sharedPeriod: The period to which the main phase is stretched.
    private static func row(for request: RowRequest, sharedPeriod: Double?) throws(Diagnostic) -> Row {
        let layouts = try request.alignedLayouts()
        let mainIndex = request.steps.firstIndex { $0.role == .loop } ?? 0
        var phases: [Phase] = []
        for (index, step) in request.steps.enumerated() {
            let start = phases.last?.end ?? 0
            guard start.isFinite else { break }
            let context = EffectContext(
                step, layouts: layouts, texts: request.texts, fontSize: request.fontSize,
                sharedPeriod: index == mainIndex ? sharedPeriod : nil)
            let output = try step.effect.definition.perform(context)
            phases.append(Phase(role: step.role, start: start, playback: step.playback, output: output))
        }
        return Row(layouts: layouts, phases: phases)
    }
}

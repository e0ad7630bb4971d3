import GlyphScene
import GlyphSupport

/// All the motion of a heading, told of its text and not of a drawing: for each row, which units move in which phase.
///
/// The plan owns time. It says when each phase starts and how often it plays, and it gives all rows one period,
/// so that a picture of them can loop.
package struct MotionPlan: Sendable {
    package let rows: [Row]
    /// The length of one round of the whole heading, in seconds; 0 if nothing goes round.
    package let period: Double
    /// The seconds that are outside the rounds, and play only once.
    package let leadIn: Double
    /// That of the row which plays most often.
    package let playback: Playback

    /// - Parameter requests: One for each row.
    package init(_ requests: [RowRequest], conditions: PlayingConditions = PlayingConditions())
        throws(Diagnostic)
    {
        var planners: [RowPlanner] = []
        var rows: [Row] = []
        for (index, request) in requests.enumerated() {
            let delay =
                switch request.script.delay {
                case .seconds(let seconds): seconds
                case .previous: rows.last?.entryTime ?? 0
                }
            let isAwaited = index + 1 < requests.count && requests[index + 1].script.delay == .previous
            let planner = RowPlanner(request, conditions: conditions, delay: delay, isAwaited: isAwaited)
            planners.append(planner)
            rows.append(try planner.row(sharedPeriod: nil))
        }
        let longestPeriod = rows.map(\.period).max() ?? 0
        for index in rows.indices where rows[index].period > 0 && rows[index].period < longestPeriod {
            rows[index] = try planners[index].row(sharedPeriod: longestPeriod)
        }

        if requests.first?.script.delay == .previous {
            rows[0].warnings.append(Diagnostic("a delay of 'previous' has no effect with no row above"))
        }

        let mostRepeated = rows.filter { $0.period > 0 }.max {
            $0.playback.repeats.count < $1.playback.repeats.count
        }
        self.rows = rows
        period = longestPeriod
        leadIn = rows.map(\.leadIn).max() ?? 0
        playback =
            (mostRepeated ?? rows.first)?.playback ?? Playback(repeats: .forever, trigger: conditions.trigger)
    }

    /// What will not play as it may have been meant.
    package var warnings: [Diagnostic] { rows.flatMap(\.warnings).uniqued { $0 } }

    /// Whether endless rounds follow a part that plays only once.
    package var hasEndlessTail: Bool { leadIn > 0 && period > 0 && playback.repeats == .forever }
}

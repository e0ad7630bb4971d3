import GlyphMotion
import GlyphScene

/// A loop that all clusters share at different phases, so that they are never all at rest together.
///
/// Left to run for ever it is under way from the start. When it is finite or waits for a trigger, its
/// amplitude eases in from the still heading and out again, over half a period, so that nothing jumps.
struct Oscillation {
    private let loop: Clip
    private let rounds: Double
    private let startsAtRest: Bool
    private let rest: Vector

    /// - Parameters:
    ///   - loop: One turn, which ends as it starts.
    ///   - rest: The value in the still heading.
    ///   - cycles: The turns in each round.
    init(_ loop: Clip, rest: Vector, cycles: Double, on stage: EffectContext) {
        (self.loop, self.rest, rounds) = (loop, rest, stage.rounds * cycles)
        startsAtRest = rounds.isFinite || stage.playback.trigger != .load
    }

    /// The motion of a cluster that has made `phase` turns at time 0.
    func timeline(from phase: Double) -> Timeline {
        let phase = phase - phase.rounded(.down)
        guard startsAtRest else {
            return Timeline(delay: -phase * loop.duration, [Channel(loop, count: .infinity)])
        }
        // The shared loop plays the whole turns that lie between the two ramps.
        let first = (phase + 0.5).rounded(.up) - phase
        let count = (rounds - 0.5 - first).rounded(.down)
        func ramp(_ turns: ClosedRange<Double>) -> Cue {
            let wholes = stride(
                from: (turns.lowerBound + phase).rounded(.down), through: turns.upperBound + phase, by: 1)
            let breakpoints =
                loop.curve.breakpoints.count > 2
                ? wholes.flatMap { whole in loop.curve.breakpoints.map { whole + $0 / loop.duration - phase }
                }
                : []
            return eased(over: turns, breakpoints: breakpoints) { [loop] in
                loop.curve.value(at: (phase + $0).truncatingRemainder(dividingBy: 1) * loop.duration)
            }
        }
        guard count >= 1 else { return Timeline([Channel(ramp(0...rounds))]) }
        let middle = Cue(loop, at: first * loop.duration, count: count)
        return Timeline([
            Channel(ramp(0...first), count.isFinite ? [middle, ramp(first + count...rounds)] : [middle])
        ])
    }

    /// The motion of a cluster that stays at `phase`.
    func frozen(at phase: Double) -> Timeline {
        let value = loop.curve.value(at: (phase - phase.rounded(.down)) * loop.duration)
        let cue =
            startsAtRest
            ? eased(over: 0...(rounds.isFinite ? rounds : 1)) { _ in value }
            : Cue(Clip(loop.property, Curve(value, for: loop.duration)))
        return Timeline([Channel(cue)])
    }

    private func eased(
        over turns: ClosedRange<Double>, breakpoints: [Double] = [],
        _ value: @escaping @Sendable (Double) -> Vector
    )
        -> Cue
    {
        let (period, rounds, rest) = (loop.duration, rounds, rest)
        let breakpoints = (breakpoints + [0.5, rounds - 0.5]).map { ($0 - turns.lowerBound) * period }
        let curve = Curve(duration: (turns.upperBound - turns.lowerBound) * period, breakpoints: breakpoints)
        {
            time in
            let turn = turns.lowerBound + time / period
            let ramp = max(0, min(1, 2 * turn, 2 * (rounds - turn)))
            return rest + (value(turn) - rest) * (ramp * ramp * (3 - 2 * ramp))
        }
        return Cue(Clip(loop.property, curve), at: turns.lowerBound * period)
    }
}

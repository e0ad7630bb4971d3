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
    private let shape: @Sendable (Double) -> Vector

    /// - Parameter shape: The value after a number of turns. It is zero, which is rest, at each whole turn.
    init(_ property: Property, period: Double, on stage: Stage, shape: @escaping @Sendable (Double) -> Vector)
    {
        loop = Clip(property, Curve(duration: period) { shape($0 / period) })
        rounds = stage.rounds
        startsAtRest = rounds.isFinite || stage.playback.trigger != .load
        self.shape = shape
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
        func ramp(_ turns: ClosedRange<Double>) -> Cue { eased(over: turns) { [shape] in shape(phase + $0) } }
        guard count >= 1 else { return Timeline([Channel(ramp(0...rounds))]) }
        let middle = Cue(loop, at: first * loop.duration, count: count)
        return Timeline([
            Channel(ramp(0...first), count.isFinite ? [middle, ramp(first + count...rounds)] : [middle])
        ])
    }

    /// The motion of a cluster that stays at `phase`.
    func frozen(at phase: Double) -> Timeline {
        let value = shape(phase)
        let cue =
            startsAtRest
            ? eased(over: 0...(rounds.isFinite ? rounds : 1)) { _ in value }
            : Cue(Clip(loop.property, Curve(value, for: loop.duration)))
        return Timeline([Channel(cue)])
    }

    private func eased(over turns: ClosedRange<Double>, _ value: @escaping @Sendable (Double) -> Vector)
        -> Cue
    {
        let (period, rounds) = (loop.duration, rounds)
        let landmarks = [0.5, rounds - 0.5].map { ($0 - turns.lowerBound) * period }
        let curve = Curve(duration: (turns.upperBound - turns.lowerBound) * period, landmarks: landmarks) {
            time in
            let turn = turns.lowerBound + time / period
            let ramp = max(0, min(1, 2 * turn, 2 * (rounds - turn)))
            return value(turn) * (ramp * ramp * (3 - 2 * ramp))
        }
        return Cue(Clip(loop.property, curve), at: turns.lowerBound * period)
    }
}

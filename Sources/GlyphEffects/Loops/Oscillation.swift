import GlyphMotion
import GlyphScene

/// A loop that all units share at different phases, so that they are never all at rest together.
///
/// Left to run for ever it is under way from the start. When it is finite or has to wait, its
/// amplitude eases in from the still heading and out again, so that nothing jumps. Times here are in cycles.
struct Oscillation {
    private let loop: Clip
    /// How many cycles are played in all; it may be infinite.
    private let cycleCount: Double
    private let startsAtRest: Bool
    private let rest: Vector

    /// How long the amplitude takes to ease in or out.
    private static let rampLength = 0.5

    /// - Parameters:
    ///   - loop: One cycle, which ends as it starts.
    ///   - rest: The value in the still heading.
    init(_ loop: Clip, rest: Vector, cycling: EffectContext.Cycling, in context: EffectContext) {
        self.loop = loop
        self.rest = rest
        cycleCount = context.rounds * cycling.cyclesPerRound
        startsAtRest = cycleCount.isFinite || context.playback.trigger != .load || context.pacing.startsLate
    }

    /// The motion of a unit that is `phase` cycles into the loop at time 0.
    func timeline(from phase: Double) -> Timeline {
        let phase = Self.fraction(of: phase)
        guard startsAtRest else {
            return Timeline(delay: -phase * loop.duration, [Channel(loop, count: .infinity)])
        }
        // Each unit needs clips of its own for the two ramps. The whole cycles between them play the shared clip.
        let sharedStart = (phase + Self.rampLength).rounded(.up) - phase
        let sharedCount = (cycleCount - Self.rampLength - sharedStart).rounded(.down)
        guard sharedCount >= 1 else { return Timeline([Channel(ramp(over: 0...cycleCount, phase: phase))]) }
        let opening = ramp(over: 0...sharedStart, phase: phase)
        var following = [Cue(loop, at: sharedStart * loop.duration, count: sharedCount)]
        if sharedCount.isFinite {
            following.append(ramp(over: sharedStart + sharedCount...cycleCount, phase: phase))
        }
        return Timeline([Channel(opening, following)])
    }

    /// The motion of a unit that stays at `phase`.
    func frozen(at phase: Double) -> Timeline {
        let value = loop.curve.value(at: Self.fraction(of: phase) * loop.duration)
        guard startsAtRest else {
            return Timeline([Channel(Clip(loop.property, Curve(value, for: loop.duration)), count: 1)])
        }
        let end = cycleCount.isFinite ? cycleCount : 1
        return Timeline([Channel(eased(over: 0...end) { _ in value })])
    }

    private static func fraction(of phase: Double) -> Double { phase - phase.rounded(.down) }

    /// A stretch of the loop, with its amplitude eased.
    private func ramp(over cycles: ClosedRange<Double>, phase: Double) -> Cue {
        var breakpoints: [Double] = []
        // A curve with no breakpoint but its two ends is smooth across them.
        if loop.curve.breakpoints.count > 2 {
            let firstCycle = (cycles.lowerBound + phase).rounded(.down)
            for cycle in stride(from: firstCycle, through: cycles.upperBound + phase, by: 1) {
                breakpoints += loop.curve.breakpoints.map { cycle + $0 / loop.duration - phase }
            }
        }
        return eased(over: cycles, breakpoints: breakpoints) { [loop] cycle in
            loop.curve.value(at: (phase + cycle).truncatingRemainder(dividingBy: 1) * loop.duration)
        }
    }

    private func eased(
        over cycles: ClosedRange<Double>, breakpoints: [Double] = [],
        _ value: @escaping @Sendable (Double) -> Vector
    ) -> Cue {
        let cycleSeconds = loop.duration
        let rampEnds = [Self.rampLength, cycleCount - Self.rampLength]
        let breakpointTimes = (breakpoints + rampEnds).map { ($0 - cycles.lowerBound) * cycleSeconds }
        let duration = (cycles.upperBound - cycles.lowerBound) * cycleSeconds
        let curve = Curve(duration: duration, breakpoints: breakpointTimes) { [cycleCount, rest] time in
            let cycle = cycles.lowerBound + time / cycleSeconds
            let progress = max(0, min(1, cycle / Self.rampLength, (cycleCount - cycle) / Self.rampLength))
            let amplitude = progress * progress * (3 - 2 * progress)
            return rest + (value(cycle) - rest) * amplitude
        }
        return Cue(Clip(loop.property, curve), at: cycles.lowerBound * cycleSeconds)
    }
}

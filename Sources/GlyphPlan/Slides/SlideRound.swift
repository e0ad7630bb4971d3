import GlyphEffects
import GlyphMotion
import GlyphMotionTree
import GlyphScene

/// One round of the sliding of something that makes room for one swap, or for several that keep time with each other.
struct SlideRound: Hashable {
    /// A move on a spring. Moves that overlap add up.
    private struct Step: Hashable {
        let start: Double
        let duration: Double
        /// In px.
        var distance = 0.0
    }

    private let period: Double
    private let count: Double
    /// The shift at time 0, in px.
    private var opening = 0.0
    private var steps: [Step] = []

    init(keepingTimeWith succession: Succession) {
        period = succession.period
        count = succession.count
    }

    func keepsTime(with succession: Succession) -> Bool {
        succession.period == period && succession.count == count
    }

    /// Adds the moves of one swap.
    ///
    /// - Parameter shifts: For each of its alternatives, in px.
    mutating func follow(_ succession: Succession, shifts: [Double]) {
        var place = shifts[succession.openingRoom]
        opening += place
        for move in succession.moves {
            let index =
                steps.firstIndex { $0.start == move.start && $0.duration == move.duration } ?? steps.count
            if index == steps.count { steps.append(Step(start: move.start, duration: move.duration)) }
            steps[index].distance += shifts[move.text] - place
            place = shifts[move.text]
        }
    }

    var channel: Channel {
        let springs = steps.map(Self.spring)
        let breakpoints = zip(steps, springs).flatMap { step, spring in
            spring.breakpoints.map { step.start + $0 }
        }
        let curve = Curve(duration: period, breakpoints: breakpoints) { [opening, steps] time in
            var shift = opening
            for (step, spring) in zip(steps, springs) where time > step.start {
                let isOver = time >= step.start + step.duration
                shift += isOver ? step.distance : spring.value(at: time - step.start).x
            }
            return Vector(shift)
        }
        return Channel(Clip(.translation, curve), count: count)
    }

    private static func spring(of step: Step) -> Curve {
        let progress = Track(from: 0) {
            Sprung(to: 1, in: step.duration, Spring(duration: step.duration * 0.8, bounce: 0.1))
        }
        // The little that the spring has left to go is spread over its way, so that it ends with no jump.
        let reach = progress.value(at: step.duration)
        return progress.curve { share in Vector(step.distance * share / reach) }
    }
}

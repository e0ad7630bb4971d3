import GlyphPlatform

extension Fitter {
    /// How far rounding may move a jump, in seconds. It is far less than a frame.
    private static let largestJumpShift = 1e-4

    /// Rounds the times, as fractions of the duration, to the fewest digits that keep the fit.
    func roundingTimes(of exact: [Keyframe]) -> [Keyframe] {
        for places in 2...9 {
            let scale = pow(10, Double(places))
            var rounded = exact
            for index in rounded.indices {
                let fraction = exact[index].time / curve.duration
                rounded[index].time = (fraction * scale).rounded() / scale * curve.duration
            }
            let keepsFit = exact.indices.dropFirst().allSatisfy { index in
                segmentFits(endingAt: index, rounded: rounded, exact: exact)
            }
            if keepsFit { return rounded }
        }
        return exact
    }

    private func segmentFits(endingAt index: Int, rounded: [Keyframe], exact: [Keyframe]) -> Bool {
        let start = exact[index - 1].time
        let end = exact[index].time
        // A segment that takes no time is a jump. Its values stay right, and only its moment can be wrong.
        guard end > start else { return abs(rounded[index].time - end) < Self.largestJumpShift }
        guard rounded[index].time > rounded[index - 1].time else { return false }

        func error(at time: Double) -> Double { distance(rounded.value(at: time), curve.value(at: time)) }
        // The ends are tried first, as they cost least and are where most roundings fail.
        func endFits(_ time: Double) -> Bool { jumps(at: time) || error(at: time) <= tolerance }
        guard endFits(start), endFits(end) else { return false }

        // The time that the segment covers both before and after rounding.
        let from = max(start, rounded[index - 1].time)
        let to = min(end, rounded[index].time)
        let easing = rounded[index - 1].easing
        let holdsAlongEasing = (1..<Self.easingSteps).allSatisfy { step in
            let s = Double(step) / Double(Self.easingSteps)
            let time = from + (to - from) * Easing.coordinate(easing.x1, easing.x2, at: s)
            return error(at: time) <= recheckTolerance
        }
        guard holdsAlongEasing else { return false }
        return samples(from: from, to: to).dropFirst().dropLast().allSatisfy { sample in
            distance(rounded.value(at: sample.time), sample.value) <= recheckTolerance
        }
    }
}

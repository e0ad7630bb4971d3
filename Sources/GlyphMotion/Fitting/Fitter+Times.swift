import GlyphPlatform

extension Fitter {
    /// How far rounding may move a jump, in seconds. It is far less than a frame.
    private static let largestJumpShift = 1e-4

    /// Rounds the times, as fractions of the duration, to the fewest digits that keep the fit; `nil` if none do.
    func roundingTimes(of exact: [Keyframe]) -> [Keyframe]? {
        for places in 2...9 {
            let scale = pow(10, Double(places))
            var rounded = exact
            for index in rounded.indices {
                let fraction = exact[index].time / curve.duration
                rounded[index].time = (fraction * scale).rounded() / scale * curve.duration
            }
            // All ends are tried first, as they cost least and are where most roundings fail.
            let segments = exact.indices.dropFirst()
            guard segments.allSatisfy({ endsFit(ofSegmentEndingAt: $0, rounded: rounded, exact: exact) })
            else { continue }
            if segments.allSatisfy({ insideFits(ofSegmentEndingAt: $0, rounded: rounded, exact: exact) }) {
                return rounded
            }
        }
        return nil
    }

    private func endsFit(ofSegmentEndingAt index: Int, rounded: [Keyframe], exact: [Keyframe]) -> Bool {
        let start = exact[index - 1].time
        let end = exact[index].time
        // A segment that takes no time is a jump. Its values stay right, and only its moment can be wrong.
        guard end > start else { return abs(rounded[index].time - end) < Self.largestJumpShift }
        guard rounded[index].time > rounded[index - 1].time else { return false }

        return [start, end].allSatisfy {
            jumps(at: $0) || distance(rounded.value(at: $0), curve.value(at: $0)) <= tolerance
        }
    }

    private func insideFits(ofSegmentEndingAt index: Int, rounded: [Keyframe], exact: [Keyframe]) -> Bool {
        let start = exact[index - 1].time
        let end = exact[index].time
        // A rest is the same wherever its ends are.
        guard end > start, exact[index].value != exact[index - 1].value else { return true }

        // The time that the segment covers both before and after rounding.
        let from = max(start, rounded[index - 1].time)
        let to = min(end, rounded[index].time)
        let easing = rounded[index - 1].easing
        let holdsAlongEasing = (1..<Self.easingSteps).allSatisfy { step in
            let s = Double(step) / Double(Self.easingSteps)
            let time = from + (to - from) * Easing.coordinate(easing.x1, easing.x2, at: s)
            return distance(rounded.value(at: time), curve.value(at: time)) <= recheckTolerance
        }
        guard holdsAlongEasing else { return false }
        return samples(from: from, to: to).dropFirst().dropLast().allSatisfy { sample in
            distance(rounded.value(at: sample.time), sample.value) <= recheckTolerance
        }
    }
}

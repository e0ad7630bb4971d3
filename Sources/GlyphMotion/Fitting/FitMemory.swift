/// The fits of the stretches that have been fitted so far. The letters of a long text often make one move at different times.
package final class FitMemory {
    /// A stretch's times from its start, its values at those, and how exactly it is fitted.
    fileprivate struct Key: Hashable {
        let numbers: [Int]
    }

    /// Times count from the start of the stretch. The first keyframe gives only an easing.
    fileprivate var fits: [Key: [Keyframe]] = [:]

    package init() {}
}

extension Fitter {
    /// What is recalled is checked against the curve while its times are rounded. If it fails there, the curve is fitted afresh.
    package func keyframes(recalling memory: FitMemory?) -> [Keyframe] {
        guard let memory else { return keyframes }
        let exact = exactKeyframes { first, last, frames in
            appendSegments(fromStop: first, toStop: last, to: &frames, recalling: memory)
        }
        return roundingTimes(of: exact) ?? keyframes
    }

    private func appendSegments(
        fromStop first: Int, toStop last: Int, to frames: inout [Keyframe], recalling memory: FitMemory
    ) {
        let start = stops[first]
        let head = frames.count - 1
        let key = key(fromStop: first, toStop: last)
        guard let known = memory.fits[key] else {
            appendSegments(fromStop: first, toStop: last, to: &frames)
            memory.fits[key] = frames[head...].map { $0.shifted(by: -start) }
            return
        }
        frames[head].easing = known[0].easing
        frames += known.dropFirst().map { $0.shifted(by: start) }
        frames[frames.count - 1].time = stops[last]
    }

    private func key(fromStop first: Int, toStop last: Int) -> FitMemory.Key {
        var numbers = [tolerance]
        for (from, to) in zip(stops[first..<last], stops[(first + 1)...]) {
            numbers.append(to - stops[first])
            // Off centre, a swing differs from its mirror image.
            let inside = from + 0.4 * (to - from)
            for value in [curve.value(after: from), curve.value(at: inside), curve.value(before: to)] {
                numbers += Vector.axes.map((value * weights).dot)
            }
        }
        // Seconds and pixels that agree to five places count as equal.
        return FitMemory.Key(numbers: numbers.map { Int(exactly: ($0 * 1e5).rounded()) ?? 0 })
    }
}

extension Keyframe {
    fileprivate func shifted(by seconds: Double) -> Keyframe {
        var frame = self
        frame.time += seconds
        return frame
    }
}

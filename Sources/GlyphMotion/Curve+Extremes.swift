extension Curve {
    /// The least and the greatest value of each component.
    package var range: (lower: Vector, upper: Vector) { range(turningPoints: turningPoints) }

    package func range(turningPoints: [Double]) -> (lower: Vector, upper: Vector) {
        var lower = value(at: 0)
        var upper = lower
        func include(_ value: Vector) {
            lower = lower.merged(with: value, min)
            upper = upper.merged(with: value, max)
        }
        for time in breakpoints + turningPoints {
            include(value(before: time))
            include(value(at: time))
        }
        return (lower, upper)
    }

    /// The times between breakpoints at which a component turns back, in rising order.
    package var turningPoints: [Double] {
        zip(breakpoints, breakpoints.dropFirst()).flatMap { start, end in turningPoints(from: start, to: end)
        }
    }

    /// Whether the curve holds one value between two neighbouring breakpoints.
    func rests(from start: Double, to end: Double) -> Bool {
        let first = value(after: start)
        func holds(at fraction: Double) -> Bool { value(at: start + fraction * (end - start)) == first }
        // The probes are off centre, where a swing would not be back at its start.
        return value(before: end) == first && holds(at: 0.13) && holds(at: 0.41) && holds(at: 0.77)
    }

    private func turningPoints(from start: Double, to end: Double) -> [Double] {
        // Most of a long track is rests.
        if rests(from: start, to: end) { return [] }
        let stepCount = 24
        let step = (end - start) / Double(stepCount)
        // Times that are closer than this count as one.
        let leastGap = step / 100
        // The probes just inside each end find a turn within the first or the last step.
        let probes = [0, 0.001] + (1..<stepCount).map(Double.init) + [Double(stepCount) - 0.001]
        let times = probes.map { start + $0 * step } + [end]
        let values = times.dropLast().map(value(after:)) + [value(before: end)]
        var found: [Double] = []
        for index in 1..<times.count - 1 {
            let changeBefore = values[index] - values[index - 1]
            let changeAfter = values[index + 1] - values[index]
            // 1 in each component that reverses or stops here.
            let turns = changeBefore.merged(with: changeAfter) { before, after in
                let reverses = before * after < 0
                let stops = before != 0 && after == 0
                return reverses || stops ? 1 : 0
            }
            for axis in Vector.axes where turns.dot(axis) > 0 {
                let rise = changeBefore.dot(axis)
                // A smaller change is rounding noise.
                guard abs(rise) > 1e-12 else { continue }
                let direction = axis * (rise > 0 ? 1 : -1)
                let time = peak(along: direction, from: times[index - 1], to: times[index + 1])
                if !found.contains(where: { abs($0 - time) < leastGap }) { found.append(time) }
            }
        }
        return found.sorted().filter { time in time - start > leastGap && end - time > leastGap }
    }

    /// The first time at which the curve reaches farthest along `direction`, by ternary search.
    private func peak(along direction: Vector, from start: Double, to end: Double) -> Double {
        var low = start
        var high = end
        for _ in 0..<20 {
            let early = low + (high - low) * 0.49
            let late = low + (high - low) * 0.51
            let isRising = value(at: early).dot(direction) < value(at: late).dot(direction)
            if isRising { low = early } else { high = late }
        }
        return high
    }
}

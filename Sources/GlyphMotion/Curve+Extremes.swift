extension Curve {
    /// The least and the greatest value of each component.
    package var range: (lower: Vector, upper: Vector) {
        let values = (breakpoints + turningPoints).flatMap { [value(before: $0), value(at: $0)] }
        return values.reduce((value(at: 0), value(at: 0))) {
            ($0.0.merged(with: $1, min), $0.1.merged(with: $1, max))
        }
    }

    /// The rising times, breakpoints aside, at which a component turns back.
    var turningPoints: [Double] {
        let steps = 24
        var times: [Double] = []
        for (start, end) in zip(breakpoints, breakpoints.dropFirst()) {
            let step = (end - start) / Double(steps)
            // The probes just inside each end find a turn within the first or the last step.
            let probes = [0, 0.001] + (1..<steps).map(Double.init) + [Double(steps) - 0.001]
            let grid = probes.map { start + $0 * step } + [end]
            let values = grid.dropLast().map(value(after:)) + [value(before: end)]
            var found: [Double] = []
            for index in 1..<grid.count - 1 {
                let (rise, next) = (values[index] - values[index - 1], values[index + 1] - values[index])
                let turn = rise.merged(with: next) { $0 * $1 < 0 || ($0 != 0 && $1 == 0) ? 1 : 0 }
                for axis in Vector.axes where turn.dot(axis) > 0 && abs(rise.dot(axis)) > 1e-12 {
                    let direction = axis * (rise.dot(axis) > 0 ? 1 : -1)
                    let time = peak(along: direction, from: grid[index - 1], to: grid[index + 1])
                    if !found.contains(where: { abs($0 - time) < step / 100 }) { found.append(time) }
                }
            }
            times += found.sorted().filter { $0 - start > step / 100 && end - $0 > step / 100 }
        }
        return times
    }

    /// The first time at which the curve reaches farthest along `direction`, by ternary search.
    private func peak(along direction: Vector, from start: Double, to end: Double) -> Double {
        var (low, high) = (start, end)
        for _ in 0..<20 {
            let (early, late) = (low + (high - low) * 0.49, low + (high - low) * 0.51)
            let isRising = value(at: early).dot(direction) < value(at: late).dot(direction)
            if isRising { low = early } else { high = late }
        }
        return high
    }
}

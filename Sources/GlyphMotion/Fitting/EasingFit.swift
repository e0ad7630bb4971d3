import GlyphSupport

/// The search for one easing, with all four numbers in 0…1, that passes near a set of samples.
struct EasingFit: Hashable {
    struct Sample: Hashable {
        /// The part of the segment's time that has passed.
        let fraction: Double
        /// How far the curve has come along the segment.
        let distance: Double
        /// How far from `distance` the easing may be.
        let allowance: Double
    }

    /// What a search keeps for each sample, from round to round.
    private struct SampleState {
        var parameter: Double
        var weight = 1.0
    }

    let samples: [Sample]
    /// The distance between the segment's ends.
    let length: Double

    private static let roundLimit = 21
    /// Earlier rounds are too rough to be worth checking.
    private static let firstCheckedRound = 3
    /// Earlier rounds are plain least squares.
    private static let firstReweightedRound = 6
    /// A search gives up once its samples are off by this many allowances on average, as its worst can be no better.
    private static let hopelessFit = 1.3
    /// The farthest that one step may move the control points, once their x may move too.
    private static let longestStep = 0.25

    func accepts(_ easing: Easing) -> Bool {
        samples.allSatisfy { sample in
            abs(easing.progress(at: sample.fraction) * length - sample.distance) <= sample.allowance
        }
    }

    /// A few samples tell most fits apart, and are far quicker to hash than all.
    func hash(into hasher: inout Hasher) {
        hasher.combine(length)
        hasher.combine(samples.count)
        hasher.combine(samples[samples.count / 3])
    }

    /// The headings of a batch mostly make the same moves, so recent searches are remembered.
    private static let results = Memo<EasingFit, Easing?>(byteLimit: 2 << 20) { _ in MemoryLayout<Easing>.size
    }

    /// The fitting easing with the fewest digits; `nil` if none is found.
    func search() -> Easing? { Self.results.value(for: self, make: searchAfresh) }

    /// Takes Gauss–Newton steps that are reweighted toward the worst samples (Lawson's method), so that they approach
    /// the least maximum error.
    private func searchAfresh() -> Easing? {
        guard length > 0 else { return nil }
        // The four components are x1, y1, x2 and y2.
        var controls = Vector(1.0 / 3, 1.0 / 3, 2.0 / 3, 2.0 / 3)
        var states = samples.map { SampleState(parameter: $0.fraction) }
        for round in 0..<Self.roundLimit {
            let (equations, fit) = equations(
                at: controls, states: &states, reweighting: round >= Self.firstReweightedRound)
            if round > Self.firstCheckedRound {
                if fit.worst <= 1, let easing = shortestRounding(of: controls) { return easing }
                if fit.mean > Self.hopelessFit { return nil }
            }
            // With x at thirds the curve is a plain cubic in time, so a first step in y alone solves it exactly.
            controls = step(from: controls, by: equations, movesX: round > 0)
        }
        return nil
    }

    /// The easing with the fewest decimal places, from one to five, that still fits.
    private func shortestRounding(of controls: Vector) -> Easing? {
        for scale in [10.0, 100, 1000, 10000, 100_000] {
            let easing = Easing(controls.mapComponents { ($0 * scale).rounded() / scale })
            if accepts(easing) { return easing }
        }
        return nil
    }

    private func step(from controls: Vector, by equations: NormalEquations, movesX: Bool) -> Vector {
        // In these masks, 1 marks a number that may move. One that presses against 0 or 1 stays there.
        let allowed = movesX ? Vector(1, 1, 1, 1) : Vector(0, 1, 0, 1)
        let unblocked = controls.merged(with: equations.descent) { value, push in
            let isBlocked = (value <= 0 && push < 0) || (value >= 1 && push > 0)
            return isBlocked ? 0 : 1
        }
        var change = equations.solve(for: allowed * unblocked)
        if movesX, change.length > Self.longestStep { change = change * (Self.longestStep / change.length) }
        return controls.merged(with: change) { value, change in
            change.isFinite ? min(max(value + change, 0), 1) : value
        }
    }

    /// Also returns how many times their allowance the samples are off: at the worst, and as a weighted mean.
    private func equations(at controls: Vector, states: inout [SampleState], reweighting: Bool)
        -> (NormalEquations, fit: (worst: Double, mean: Double))
    {
        let easing = Easing(controls)
        var equations = NormalEquations()
        var (worst, sum, totalWeight) = (0.0, 0.0, 0.0)
        for (index, sample) in samples.enumerated() {
            let s = easing.parameter(at: sample.fraction, near: states[index].parameter)
            states[index].parameter = s
            let error = sample.distance / length - Easing.coordinate(easing.y1, easing.y2, at: s)
            // How strongly each control point pulls on the curve here.
            let firstPull = 3 * s * (1 - s) * (1 - s)
            let secondPull = 3 * s * s * (1 - s)
            let rise = Easing.derivative(easing.y1, easing.y2, at: s)
            let run = max(Easing.derivative(easing.x1, easing.x2, at: s), 1e-6)
            let slope = rise / run
            let gradient = Vector(-slope * firstPull, firstPull, -slope * secondPull, secondPull)
            let allowanceUsed = abs(error) * length / (sample.allowance + 1e-9)
            if reweighting { states[index].weight *= 0.2 + min(allowanceUsed, 3) }
            let weight = states[index].weight
            equations.add(gradient: gradient, error: error, weight: weight)
            worst = max(worst, allowanceUsed)
            sum += min(allowanceUsed, 3) * weight
            totalWeight += weight
        }
        return (equations, (worst, sum / totalWeight))
    }
}

extension Easing {
    fileprivate init(_ controls: Vector) { self.init(controls.x, controls.y, controls.z, controls.w) }
}

/// A weighted least-squares problem in four unknowns, built up one sample at a time.
struct NormalEquations {
    // The rows of the matrix are separate properties, so that adding a sample allocates nothing.
    private var rowX = Vector.zero
    private var rowY = Vector.zero
    private var rowZ = Vector.zero
    private var rowW = Vector.zero
    /// The right-hand side, which is the direction in which the error falls fastest.
    private(set) var descent = Vector.zero

    /// - Parameter gradient: How the sample's value changes with each unknown.
    mutating func add(gradient: Vector, error: Double, weight: Double) {
        let weighted = gradient * weight
        rowX = rowX + gradient * weighted.x
        rowY = rowY + gradient * weighted.y
        rowZ = rowZ + gradient * weighted.z
        rowW = rowW + gradient * weighted.w
        descent = descent + weighted * error
    }

    /// The change in the unknowns that are 1 in `mask`, by Gauss–Jordan elimination. The others do not change.
    func solve(for mask: Vector) -> Vector {
        // A dot product with an axis picks out one component.
        let axes = Vector.axes
        var rows = [rowX, rowY, rowZ, rowW]
        // A little damping on the diagonal keeps every pivot above zero.
        var trace = 1e-30
        for index in 0..<4 { trace += rows[index].dot(axes[index]) }
        let damping = trace * 1e-6
        for index in 0..<4 {
            rows[index] = rows[index] * mask * mask.dot(axes[index]) + axes[index] * damping
        }
        var values = axes.map { axis in (descent * mask).dot(axis) }
        for pivot in 0..<4 {
            for row in 0..<4 where row != pivot {
                let factor = rows[row].dot(axes[pivot]) / rows[pivot].dot(axes[pivot])
                rows[row] = rows[row] - rows[pivot] * factor
                values[row] -= values[pivot] * factor
            }
        }
        var solution = Vector.zero
        for index in 0..<4 {
            solution = solution + axes[index] * (values[index] / rows[index].dot(axes[index]))
        }
        return solution
    }
}

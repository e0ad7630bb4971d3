/// The search for one easing, with all four numbers in 0…1, that passes near a set of samples.
struct EasingFit {
    struct Sample {
        /// The part of the segment's time that has passed.
        let fraction: Double
        /// How far the curve has come along the segment.
        let distance: Double
        /// How far from `distance` the easing may be.
        let allowance: Double
    }

    let samples: [Sample]
    /// The distance between the segment's ends.
    let length: Double

    func accepts(_ easing: Easing) -> Bool {
        samples.allSatisfy { abs(easing.progress(at: $0.fraction) * length - $0.distance) <= $0.allowance }
    }

    /// The fitting easing with the fewest digits, by Gauss–Newton steps that are reweighted toward the
    /// worst samples (Lawson's method), so that they approach the least maximum error.
    func search() -> Easing? {
        guard length > 0 else { return nil }
        var point = Vector(1.0 / 3, 1.0 / 3, 2.0 / 3, 2.0 / 3)
        var weights = [Double](repeating: 1, count: samples.count)
        for round in 0..<20 {
            // With x at thirds the curve is a plain cubic in time, which the first step solves exactly.
            let free = round == 0 ? Vector(0, 1, 0, 1) : Vector(1, 1, 1, 1)
            point = step(from: point, moving: free, weights: &weights, reweighting: round > 5)
            guard round >= 3, accepts(Easing(point.x, point.y, point.z, point.w)) else { continue }
            for scale in [10.0, 100, 1000, 10000, 100_000] {
                let short = point.merged(with: point) { value, _ in (value * scale).rounded() / scale }
                let easing = Easing(short.x, short.y, short.z, short.w)
                if accepts(easing) { return easing }
            }
        }
        return nil
    }

    private func step(from point: Vector, moving free: Vector, weights: inout [Double], reweighting: Bool)
        -> Vector
    {
        let easing = Easing(point.x, point.y, point.z, point.w)
        var normal = (Vector.zero, Vector.zero, Vector.zero, Vector.zero)
        var descent = Vector.zero
        for (index, sample) in samples.enumerated() {
            let s = easing.parameter(at: sample.fraction)
            let error = sample.distance / length - Easing.coordinate(point.y, point.w, at: s)
            let (first, second) = (3 * s * (1 - s) * (1 - s), 3 * s * s * (1 - s))
            let slope =
                Easing.derivative(point.y, point.w, at: s)
                / max(Easing.derivative(point.x, point.z, at: s), 1e-6)
            let gradient = Vector(-slope * first, first, -slope * second, second)
            if reweighting { weights[index] *= 0.2 + min(abs(error) * length / (sample.allowance + 1e-9), 3) }
            let weighted = gradient * weights[index]
            normal.0 = normal.0 + gradient * weighted.x
            normal.1 = normal.1 + gradient * weighted.y
            normal.2 = normal.2 + gradient * weighted.z
            normal.3 = normal.3 + gradient * weighted.w
            descent = descent + weighted * error
        }
        // A number that presses against 0 or 1 stays there.
        let moving = free * point.merged(with: descent) { ($0 <= 0 && $1 < 0) || ($0 >= 1 && $1 > 0) ? 0 : 1 }
        var change = Self.solve([normal.0, normal.1, normal.2, normal.3], descent, for: moving)
        if free.x > 0, change.length > 0.25 { change = change * (0.25 / change.length) }
        return point.merged(with: change) { $1.isFinite ? min(max($0 + $1, 0), 1) : $0 }
    }

    /// Solves the slightly damped normal equations for the components that are 1 in `mask`.
    private static func solve(_ matrix: [Vector], _ right: Vector, for mask: Vector) -> Vector {
        let axes = Vector.axes
        let damping = zip(matrix, axes).reduce(1e-30) { $0 + $1.0.dot($1.1) } * 1e-6
        var rows = zip(matrix, axes).map { $0 * mask * mask.dot($1) + $1 * damping }
        var values = axes.map { (right * mask).dot($0) }
        for pivot in 0..<4 {
            for row in 0..<4 where row != pivot {
                let factor = rows[row].dot(axes[pivot]) / rows[pivot].dot(axes[pivot])
                rows[row] = rows[row] - rows[pivot] * factor
                values[row] -= values[pivot] * factor
            }
        }
        return (0..<4).reduce(.zero) { $0 + axes[$1] * (values[$1] / rows[$1].dot(axes[$1])) }
    }
}

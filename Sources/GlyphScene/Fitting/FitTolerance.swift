import GlyphMotion

/// How exactly one clip must be fitted, given all the nodes that play it.
struct FitTolerance {
    /// The error allowed, in px or in opacity.
    var maxError: Double
    /// How much an error of 1 in each component counts against ``maxError``.
    var weights: Vector

    /// The tolerance that meets both.
    func tightened(by other: FitTolerance) -> FitTolerance {
        FitTolerance(
            maxError: min(maxError, other.maxError), weights: weights.merged(with: other.weights, max))
    }
}

import GlyphMotion
import GlyphScene

/// Fits each clip once, when it is first needed.
final class FittedClips {
    private let demands: [Clip: Survey.Demand]
    private let slip: Double
    private var fitted: [Clip: FittedClip] = [:]

    init(_ survey: Survey, slip: Double = 0) { (demands, self.slip) = (survey.demands, slip) }

    subscript(clip: Clip) -> FittedClip {
        let result =
            fitted[clip]
            ?? FittedClip(
                clip, demand: demands[clip] ?? .init(tolerance: 0.01, weights: Vector(1)), slip: slip)
        fitted[clip] = result
        return result
    }
}

import GlyphMotion

/// Fits each clip once, when it is first needed.
package final class FittedClips {
    private let demands: [Clip: SceneAnalysis.FitTolerance]
    private let slip: Double
    private var fitted: [Clip: FittedClip] = [:]

    package init(_ survey: SceneAnalysis, slip: Double = 0) { (demands, self.slip) = (survey.demands, slip) }

    package subscript(clip: Clip) -> FittedClip {
        let result =
            fitted[clip]
            ?? FittedClip(
                clip, demand: demands[clip] ?? .init(tolerance: 0.01, weights: Vector(1)), slip: slip)
        fitted[clip] = result
        return result
    }
}

import GlyphMotion

/// Fits each clip of a scene once, when it is first needed.
package final class FittedClips {
    private let tolerances: [Clip: FitTolerance]
    private let clockError: Double
    private var fitted: [Clip: FittedClip] = [:]

    /// For a clip that is not in the scene.
    private static let strictTolerance = FitTolerance(maxError: 0.01, weights: Vector(1))

    /// - Parameter clockError: The seconds by which a browser may start a clip early or late.
    package init(_ analysis: SceneAnalysis, clockError: Double = 0) {
        tolerances = analysis.tolerances
        self.clockError = clockError
    }

    package subscript(clip: Clip) -> FittedClip {
        if let known = fitted[clip] { return known }
        let result = FittedClip(
            clip, tolerance: tolerances[clip] ?? Self.strictTolerance, clockError: clockError)
        fitted[clip] = result
        return result
    }
}

import GlyphMotion
import GlyphSupport

/// Fits each clip of a scene once: when it is first needed or, if there are many, at the start on every core.
package final class FittedClips {
    /// All that fitting needs, which other threads may share.
    private struct Fitting: Sendable {
        /// For a clip that is not in the scene.
        private static let strictTolerance = FitTolerance(maxError: 0.01, weights: Vector(1))

        let tolerances: [Clip: FitTolerance]
        let clockError: Double

        func fit(_ clip: Clip, recalling memory: FitMemory? = nil) -> FittedClip {
            let tolerance = tolerances[clip] ?? Self.strictTolerance
            return FittedClip(clip, tolerance: tolerance, clockError: clockError, memory: memory)
        }
    }

    private let fitting: Fitting
    private var fitted: [Clip: FittedClip] = [:]

    /// Any more clips than this are fitted in batches.
    private static let mostFittedSingly = 500
    private static let batchSize = 1500

    /// - Parameter clockError: The seconds by which a browser may start a clip early or late.
    package init(_ analysis: SceneAnalysis, clockError: Double = 0) {
        fitting = Fitting(tolerances: analysis.tolerances, clockError: clockError)
        if analysis.clips.count > Self.mostFittedSingly { fitInBatches(analysis.clips) }
    }

    /// Each batch has a memory of its own, so the result does not depend on the number of cores.
    private func fitInBatches(_ clips: [Clip]) {
        let batches = stride(from: 0, to: clips.count, by: Self.batchSize).map {
            clips[$0...].prefix(Self.batchSize)
        }
        let cancellation = Cancellation.current
        let results = batches.concurrentMap { [fitting] batch in
            let memory = FitMemory()
            return Cancellation.$current.withValue(cancellation) {
                batch.map { fitting.fit($0, recalling: memory) }
            }
        }
        fitted = Dictionary(uniqueKeysWithValues: zip(clips, results.joined()))
    }

    package subscript(clip: Clip) -> FittedClip {
        if let known = fitted[clip] { return known }
        let result = fitting.fit(clip)
        fitted[clip] = result
        return result
    }
}

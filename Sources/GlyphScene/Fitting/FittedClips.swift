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

        /// The headings of a batch or a service mostly make the same moves.
        private static let recentFits = Memo<[Double], FittedClip>(byteLimit: 1 << 20) {
            $0.keyframes.count * MemoryLayout<Keyframe>.size
        }

        func fitOrRecall(_ clip: Clip) -> FittedClip {
            guard let tolerance = tolerances[clip], let signature = clip.signature else { return fit(clip) }
            let key = signature + tolerance.weights.components + [tolerance.maxError, clockError]
            let recalled = try? Self.recentFits.value(for: key) { () throws(Diagnostic) in
                let fitted = fit(clip)
                // Cancelled work cuts corners, and must not be kept.
                try Cancellation.current.check()
                return fitted
            }
            return recalled ?? fit(clip)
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
        let result = fitting.fitOrRecall(clip)
        fitted[clip] = result
        return result
    }
}

/// A clip as Bézier keyframes, the form that both CSS and SMIL are written from.
package struct FittedClip: Sendable {
    /// Times are fractions of the duration.
    package let keyframes: [Keyframe]
    /// The decimal places to which a start time must be written.
    package let timePlaces: Int
    /// The duration in seconds. Its error adds up round after round, so it has more digits.
    package let duration: Double

    /// The share of the tolerance that rounding a start time may use.
    private static let shareForStartTime = 0.15

    /// - Parameter clockError: The seconds by which a browser may start the clip early or late.
    init(_ clip: Clip, tolerance: FitTolerance, clockError: Double, memory: FitMemory? = nil) {
        let maxError = tolerance.maxError
        func keyframes(within error: Double) -> [Keyframe] {
            // Even to look over a long curve takes time, which cancelled work saves.
            if Cancellation.current.isRequested {
                return Fitter(Curve(clip.range.lower, for: clip.duration), tolerance: error).keyframes
            }
            return Fitter(
                clip.curve, tolerance: error, weights: tolerance.weights, turningPoints: clip.turningPoints
            ).keyframes(recalling: memory)
        }
        var frames = keyframes(within: maxError)

        let topSpeed = Self.topSpeed(of: frames, weights: tolerance.weights)
        // A quarter of the tolerance is in reserve. A clock that is further off than that needs a tighter fit.
        let errorFromClock = topSpeed * clockError
        if errorFromClock > maxError / 4 {
            let tighter = max(maxError * 1.25 - errorFromClock, maxError / 3)
            frames = keyframes(within: tighter)
        }
        timePlaces = max(3, (maxError * Self.shareForStartTime / max(topSpeed, 1e-9)).placesWithinTolerance)
        duration = max(clip.duration.rounded(places: max(6, timePlaces)), 1e-6)
        for index in frames.indices { frames[index].time /= clip.duration }
        self.keyframes = frames
    }

    /// A clip whose values are all of one weight, fitted by itself.
    package init(_ clip: Clip, maxError: Double) {
        self.init(clip, tolerance: FitTolerance(maxError: maxError, weights: Vector(1)), clockError: 0)
    }

    /// Whether the value changes, but only by jumps.
    package var isDiscrete: Bool {
        let changes = keyframes.dropLast().contains { $0.value != keyframes[0].value }
        let onlyJumps = zip(keyframes, keyframes.dropFirst()).allSatisfy { frame, next in
            frame.time == next.time || frame.value == next.value
        }
        return changes && onlyJumps
    }

    /// An estimate, in weighted units a second: an eased segment peaks at about twice its mean speed.
    private static func topSpeed(of frames: [Keyframe], weights: Vector) -> Double {
        var fastest = 0.0
        for (frame, next) in zip(frames, frames.dropFirst()) where next.time > frame.time {
            let distance = ((next.value - frame.value) * weights).length
            fastest = max(fastest, 2 * distance / (next.time - frame.time))
        }
        return fastest
    }
}

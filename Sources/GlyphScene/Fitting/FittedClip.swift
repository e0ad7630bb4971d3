import GlyphMotion
import GlyphSupport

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

import GlyphMotion
import GlyphSupport

/// A clip as Bézier keyframes, the form that both CSS and SMIL are written from.
package struct FittedClip {
    /// Times are fractions of the duration.
    package let keyframes: [Keyframe]
    /// The decimal places to which a start time must be written.
    package let timePlaces: Int
    /// The duration in seconds. Its error adds up round after round, so it has more digits.
    package let duration: Double

    /// The share of the tolerance that rounding a start time may use.
    private static let shareForStartTime = 0.15

    /// - Parameter clockError: The seconds by which a browser may start the clip early or late.
    init(_ clip: Clip, tolerance: FitTolerance, clockError: Double) {
        let maxError = tolerance.maxError
        // Even to look over a long curve takes time, which cancelled work saves.
        let curve =
            Cancellation.current.isRequested ? Curve(clip.range.lower, for: clip.duration) : clip.curve
        var frames = Fitter(curve, tolerance: maxError, weights: tolerance.weights).keyframes
        let topSpeed = Self.topSpeed(of: frames, weights: tolerance.weights)
        // A quarter of the tolerance is in reserve. A clock that is further off than that needs a tighter fit.
        let errorFromClock = topSpeed * clockError
        if errorFromClock > maxError / 4 {
            let tighter = max(maxError * 1.25 - errorFromClock, maxError / 3)
            frames = Fitter(curve, tolerance: tighter, weights: tolerance.weights).keyframes
        }
        timePlaces = max(3, (maxError * Self.shareForStartTime / max(topSpeed, 1e-9)).placesWithinTolerance)
        duration = max(clip.duration.rounded(places: max(6, timePlaces)), 1e-6)
        for index in frames.indices { frames[index].time /= clip.duration }
        keyframes = frames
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

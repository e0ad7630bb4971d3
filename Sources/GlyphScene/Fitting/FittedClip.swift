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

    /// - Parameter slip: The seconds by which a browser may start the clip early or late.
    init(_ clip: Clip, demand: SceneAnalysis.FitTolerance, slip: Double) {
        var frames = Fitter(clip.curve, tolerance: demand.tolerance, weights: demand.weights).keyframes
        let speed = zip(frames, frames.dropFirst()).reduce(0.0) { fastest, pair in
            let span = pair.1.time - pair.0.time
            return span > 0
                ? max(fastest, 2 * ((pair.1.value - pair.0.value) * demand.weights).length / span) : fastest
        }
        if speed * slip > demand.tolerance / 4 {
            let tighter = max(demand.tolerance * 1.25 - speed * slip, demand.tolerance / 3)
            frames = Fitter(clip.curve, tolerance: tighter, weights: demand.weights).keyframes
        }
        timePlaces = max(3, (demand.tolerance * 0.15 / max(speed, 1e-9)).placesForError)
        duration = max(clip.duration.rounded(places: max(6, timePlaces)), 1e-6)
        keyframes = frames.map { frame in
            var frame = frame
            frame.time /= clip.duration
            return frame
        }
    }

    /// Whether the value changes, but only by jumps.
    package var isDiscrete: Bool {
        keyframes.dropLast().contains { $0.value != keyframes[0].value }
            && zip(keyframes, keyframes.dropFirst()).allSatisfy { $0.time == $1.time || $0.value == $1.value }
    }
}

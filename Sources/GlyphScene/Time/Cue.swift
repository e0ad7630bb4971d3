import GlyphMotion

/// One playing of a clip.
package struct Cue: Hashable, Sendable {
    package let clip: Clip
    package let start: Double
    /// How often the clip plays. It may be infinite, or end part of the way through.
    package let count: Double

    package init(_ clip: Clip, at start: Double = 0, count: Double = 1) {
        (self.clip, self.start, self.count) = (clip, start, count)
    }

    package var end: Double { start + clip.duration * count }

    func value(at time: Double) -> Vector {
        let rounds = min(max((time - start) / clip.duration, 0), count)
        let phase = rounds - rounds.rounded(.down)
        return clip.curve.value(at: (phase == 0 && rounds == count ? 1 : phase) * clip.duration)
    }
}

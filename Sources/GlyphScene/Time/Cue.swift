import GlyphMotion

/// One playing of a clip.
package struct Cue: Hashable, Sendable {
    package let clip: Clip
    /// In seconds of the channel's time.
    package let start: Double
    /// How often the clip plays. It may be infinite, or end part of the way through.
    package let count: Double

    package init(_ clip: Clip, at start: Double = 0, count: Double = 1) {
        self.clip = clip
        self.start = start
        self.count = count
    }

    package var end: Double { start + clip.duration * count }

    func value(at time: Double) -> Vector {
        let playCount = min(max((time - start) / clip.duration, 0), count)
        let progress = playCount - playCount.rounded(.down)
        // After a whole number of plays, the clip stays on its end and does not wrap round to its start.
        let hasFinished = progress == 0 && playCount == count
        return clip.curve.value(at: (hasFinished ? 1 : progress) * clip.duration)
    }
}

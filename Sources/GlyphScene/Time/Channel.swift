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

/// All that happens to one property of one node.
///
/// Each cue starts as the one before it ends. Until the first starts the property has that cue's first
/// value, and after the last ends it keeps that cue's last value.
package struct Channel: Hashable, Sendable {
    /// Never empty.
    package let cues: [Cue]

    package init(_ first: Cue, _ rest: [Cue] = []) { cues = [first] + rest }

    /// A channel that plays one clip.
    package init(_ clip: Clip, count: Double) { self.init(Cue(clip, count: count)) }

    package var property: Property { cues[0].clip.property }
    package var openingValue: Vector { cues[0].value(at: -.infinity) }
    /// `nil` if the channel plays for ever.
    package var closingValue: Vector? { cues[cues.count - 1].end.isFinite ? value(at: .infinity) : nil }

    /// The most by which the channel enlarges what it moves, and at least 1.
    package var magnification: Double {
        guard property == .scale else { return 1 }
        return cues.map(\.clip.range).reduce(1) { max($0, $1.upper.x, $1.upper.y, -$1.lower.x, -$1.lower.y) }
    }

    package func value(at time: Double) -> Vector {
        (cues.last { $0.start <= time } ?? cues[0]).value(at: time)
    }
}

/// The motion of one node.
package struct Timeline: Sendable {
    /// How long after the heading's start the channels' time begins. It may be negative.
    package var delay: Double
    /// Transforms are listed outermost first.
    package var channels: [Channel]

    package init(delay: Double = 0, _ channels: [Channel] = []) {
        (self.delay, self.channels) = (delay, channels)
    }
}

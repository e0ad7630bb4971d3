import GlyphMotion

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

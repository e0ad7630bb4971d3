import GlyphGraphics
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
    /// When the last cue ends; it may be infinite.
    package var end: Double { cues[cues.count - 1].end }
    package var openingValue: Vector { cues[0].value(at: -.infinity) }
    /// `nil` if the channel plays for ever.
    package var closingValue: Vector? { end.isFinite ? value(at: .infinity) : nil }

    /// The most by which the channel enlarges what it moves, and at least 1.
    package var magnification: Double {
        guard property.traits.isScaleFactor else { return 1 }
        return cues.reduce(1) { largest, cue in
            let range = cue.clip.range
            return max(largest, range.upper.x, range.upper.y, -range.lower.x, -range.lower.y)
        }
    }

    package func value(at time: Double) -> Vector {
        let cue = cues.last { $0.start <= time } ?? cues[0]
        return cue.value(at: time)
    }

    /// All that `rect` covers at rest and while the channel moves it.
    func sweep(_ rect: Rect) -> Rect {
        cues.reduce(rect) { covered, cue in covered.union(cue.clip.sweep(rect)) }
    }
}

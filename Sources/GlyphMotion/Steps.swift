import GlyphSupport

/// Moves to a value in equal jumps, as CSS `steps()` does.
public struct Steps: SegmentConvertible {
    /// At which ends of the time there is a jump.
    @nonexhaustive
    public enum Position: String, NamedChoice {
        /// At its end.
        case end = "jump-end"
        /// At its start.
        case start = "jump-start"
        /// At both.
        case both = "jump-both"
        /// At neither.
        case none = "jump-none"
    }

    /// The most steps that one segment may have.
    package static let limit = 1000
    /// A jump at the start comes this many seconds late at most, so that a unit which waits is seen not to have jumped.
    private static let firstInstant = 0.001

    /// The step as a track takes it.
    public let segment: Segment

    /// A move to `target` that rests `count` times in `duration` seconds. The count is held to 1…1,000.
    public init(to target: Double, in duration: Double, count: Int, _ position: Position = .end) {
        let fewest = position == .none ? 2 : 1
        let shape = Segment.Shape.steps(min(max(count, fewest), Self.limit), position)
        segment = Segment(target: target, duration: duration, shape: shape)
    }

    /// The rests and jumps that take a track from `start` to `target`.
    static func parts(
        from start: Double, to target: Double, in duration: Double, count: Int, _ position: Position
    ) -> [Segment] {
        let jumpsAtStart = position == .start || position == .both
        let jumpsAtEnd = position == .end || position == .both
        var rests = Array(repeating: duration / Double(count), count: count)
        if jumpsAtStart {
            let instant = min(firstInstant, rests[0] / 10)
            rests[0] -= instant
            rests.insert(instant, at: 0)
        }
        let jumpCount = jumpsAtEnd ? rests.count : rests.count - 1
        return rests.enumerated().flatMap { index, rest in
            let remainingShare = Double(max(jumpCount - index - 1, 0)) / Double(jumpCount)
            return [Hold(for: rest).segment, Jump(to: target + (start - target) * remainingShare).segment]
        }
    }
}

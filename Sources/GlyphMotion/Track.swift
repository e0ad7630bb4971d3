import GlyphSupport

/// One number over time: a start value and a run of segments.
public struct Track: Hashable, Sendable {
    private var spans: [TrackSpan] = []
    private let startValue: Double
    private var endValue: Double
    /// The time from the start to the end of the last segment, in seconds.
    public private(set) var duration = 0.0

    /// A track that starts at a value and follows the steps in turn.
    public init(from start: Double, @SegmentBuilder _ segments: () -> [Segment]) {
        let segments = segments()
        startValue = start
        endValue = start
        for (index, segment) in segments.enumerated() {
            guard case .steps(let count, let position) = segment.shape else {
                append(segment, before: index + 1 < segments.count ? segments[index + 1] : nil)
                continue
            }
            let parts = Steps.parts(
                from: endValue, to: segment.target ?? endValue, in: segment.duration, count: count, position)
            for part in parts { append(part, before: nil) }
        }
    }

    private mutating func append(_ segment: Segment, before next: Segment?) {
        var span = TrackSpan(
            start: duration, duration: segment.duration, from: endValue, to: segment.target ?? endValue,
            shape: segment.shape, startSlope: spans.last?.endSlope ?? 0)
        if case .spring(_, let velocity?) = segment.shape { span.startSlope = velocity }
        span.endSlope = span.exitSlope(before: next)
        spans.append(span)
        endValue = span.value(after: span.duration)
        duration += span.duration
    }

    /// The value at `time`. A track rests on its first value before it starts, and on its last afterwards.
    public func value(at time: Double) -> Double {
        if time < 0 { return startValue }
        guard time < duration else { return endValue }
        let span = spans[spans.partitionPoint { $0.start > time } - 1]
        return span.value(after: time - span.start)
    }

    /// The value that the last segment aims at, which a spring may not have reached.
    package var finalTarget: Double { spans.last?.to ?? startValue }

    /// Whether every number is finite and within reason, so that the track can be bounded and fitted.
    package func isSound(valueLimit: Double) -> Bool {
        abs(startValue) <= valueLimit && spans.allSatisfy { $0.isSound(valueLimit: valueLimit) }
    }

    /// Whether a value or a time is infinite or no number, as after a division by zero.
    package var hasUndefinedNumber: Bool {
        !startValue.isFinite || spans.contains { !$0.to.isFinite || !$0.duration.isFinite }
    }

    package var hasNegativeTime: Bool { spans.contains { $0.duration < 0 } }

    /// The track as a curve whose components `transform` derives from the track's value.
    package func curve(_ transform: @escaping @Sendable (Double) -> Vector = { Vector($0) }) -> Curve {
        let breakpoints = spans.flatMap { span in [span.start] + span.innerBreakpoints.map { span.start + $0 }
        }
        return Curve(duration: duration, breakpoints: breakpoints) { transform(value(at: $0)) }
    }
}

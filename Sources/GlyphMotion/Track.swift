import GlyphSupport

/// One number over time: a start value and a run of linear, cubic and spring segments.
public struct Track: Hashable, Sendable {
    /// A segment with its start, its values and its slopes worked out.
    private struct Span: Hashable {
        let start, duration, from, to: Double
        let shape: Segment.Shape
        var startSlope = 0.0
        var endSlope = 0.0

        func value(after elapsed: Double) -> Double {
            guard duration > 0 else { return to }
            let u = elapsed / duration
            switch shape {
            case .linear(let easing):
                return from + (to - from) * easing.progress(at: u)
            case .cubic:
                let lean = duration * u * (1 - u) * ((1 - u) * startSlope - u * endSlope)
                return from + (to - from) * u * u * (3 - 2 * u) + lean
            case .spring(let spring, _):
                return from + spring.position(at: elapsed, distance: to - from, initialVelocity: startSlope)
            }
        }

        /// The velocity with which the span hands over to `next`.
        func exitSlope(before next: Segment?) -> Double {
            guard duration > 0 else { return 0 }
            switch shape {
            case .linear(let easing):
                return (to - from) / duration * easing.endSlope
            case .spring(let spring, _):
                return spring.velocity(at: duration, distance: to - from, initialVelocity: startSlope)
            case .cubic:
                guard let next, let target = next.target, next.duration > 0 else { return 0 }
                switch next.shape {
                case .linear(let easing): return (target - to) / next.duration * easing.startSlope
                case .cubic: return (target - from) / (duration + next.duration)
                case .spring: return (target - from) / (2 * duration)
                }
            }
        }
    }

    private var spans: [Span] = []
    private let startValue: Double
    private var endValue: Double
    /// The time from the start to the end of the last segment, in seconds.
    public private(set) var duration = 0.0

    /// A track that starts at a value and follows the steps in turn.
    public init(from start: Double, @SegmentBuilder _ segments: () -> [Segment]) {
        let segments = segments()
        (startValue, endValue) = (start, start)
        for (index, segment) in segments.enumerated() {
            var span = Span(
                start: duration, duration: segment.duration, from: endValue, to: segment.target ?? endValue,
                shape: segment.shape, startSlope: spans.last?.endSlope ?? 0)
            if case .spring(_, let velocity?) = segment.shape { span.startSlope = velocity }
            span.endSlope = span.exitSlope(before: index + 1 < segments.count ? segments[index + 1] : nil)
            spans.append(span)
            endValue = span.value(after: span.duration)
            duration += span.duration
        }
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
        abs(startValue) <= valueLimit
            && spans.allSatisfy { span in
                let speed = abs(span.startSlope) + abs(span.endSlope)
                let isBounded =
                    span.duration >= 0 && span.duration.isFinite && abs(span.to) <= valueLimit && speed < 1e12
                // The speed that a segment takes from a neighbour carries it past its ends, for as long as that lasts.
                switch span.shape {
                case .linear(let easing):
                    return isBounded && abs(easing.y1) + abs(easing.y2) + easing.x1 + easing.x2 <= 200
                case .cubic: return isBounded && speed * span.duration <= 100 * valueLimit
                case .spring(let spring, _):
                    return isBounded && (1e-6...1e7).contains(spring.angularFrequency)
                        && (1e-9...1e12).contains(spring.dampingRatio)
                        && speed * min(span.duration, 1 / spring.angularFrequency) <= 100 * valueLimit
                }
            }
    }

    /// The track as a curve whose components `transform` derives from the track's value.
    package func curve(_ transform: @escaping @Sendable (Double) -> Vector = { Vector($0) }) -> Curve {
        let breakpoints = spans.flatMap { span -> [Double] in
            guard case .spring(let spring, _) = span.shape else { return [span.start] }
            return [span.start] + spring.breakpoints(within: span.duration).map { span.start + $0 }
        }
        return Curve(duration: duration, breakpoints: breakpoints) { transform(value(at: $0)) }
    }
}

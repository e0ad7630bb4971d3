/// One step of a ``Track``, as written. The track works out where it starts and how fast.
package struct Segment: Sendable {
    enum Shape: Sendable {
        case linear(Easing)
        case cubic
        case spring(Spring, initialVelocity: Double?)
    }

    /// The value to move to; `nil` keeps the current one.
    let target: Double?
    let duration: Double
    let shape: Shape
}

/// A spelling of a segment inside a `Track { … }` block.
package protocol SegmentConvertible {
    var segment: Segment { get }
}

/// Moves straight to a value, optionally eased.
package struct Linear: SegmentConvertible {
    package let segment: Segment

    package init(to target: Double, in duration: Double, _ easing: Easing = .linear) {
        segment = Segment(target: target, duration: duration, shape: .linear(easing))
    }
}

/// Moves to a value along a Hermite curve that joins its neighbours smoothly.
package struct Cubic: SegmentConvertible {
    package let segment: Segment

    package init(to target: Double, in duration: Double) {
        segment = Segment(target: target, duration: duration, shape: .cubic)
    }
}

/// Springs toward a value, by default with the velocity that the track has, until `duration` cuts it off.
package struct Sprung: SegmentConvertible {
    package let segment: Segment

    package init(to target: Double, in duration: Double, _ spring: Spring, initialVelocity: Double? = nil) {
        segment = Segment(
            target: target, duration: duration, shape: .spring(spring, initialVelocity: initialVelocity))
    }
}

/// Keeps the current value.
package struct Hold: SegmentConvertible {
    package let segment: Segment

    package init(for duration: Double) {
        segment = Segment(target: nil, duration: duration, shape: .linear(.linear))
    }
}

/// Takes a value at once, and is then at rest.
package struct Jump: SegmentConvertible {
    package let segment: Segment

    package init(to target: Double) {
        segment = Segment(target: target, duration: 0, shape: .linear(.linear))
    }
}

@resultBuilder
package enum SegmentBuilder {
    package static func buildExpression(_ step: some SegmentConvertible) -> [Segment] { [step.segment] }
    package static func buildBlock(_ parts: [Segment]...) -> [Segment] { parts.flatMap { $0 } }
    package static func buildArray(_ parts: [[Segment]]) -> [Segment] { parts.flatMap { $0 } }
    package static func buildOptional(_ part: [Segment]?) -> [Segment] { part ?? [] }
}

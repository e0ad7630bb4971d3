/// One step of a ``Track``, as written. The track works out where it starts and how fast.
public struct Segment: Sendable {
    enum Shape: Hashable, Sendable {
        case linear(Easing)
        case formula(EasingFormula)
        /// A track turns these into rests and jumps.
        case steps(Int, Steps.Position)
        case cubic
        case spring(Spring, initialVelocity: Double?)
    }

    /// The value to move to; `nil` keeps the current one.
    let target: Double?
    let duration: Double
    let shape: Shape
}

/// A spelling of a segment inside a `Track { … }` block.
public protocol SegmentConvertible {
    /// The step as a track takes it.
    var segment: Segment { get }
}

extension Segment: SegmentConvertible {
    /// The segment itself.
    public var segment: Segment { self }
}

/// Moves straight to a value, optionally eased.
public struct Linear: SegmentConvertible {
    /// The step as a track takes it.
    public let segment: Segment

    /// A move to `target` that takes `duration` seconds.
    public init(to target: Double, in duration: Double, _ easing: Easing = .linear) {
        segment = Segment(target: target, duration: duration, shape: .linear(easing))
    }
}

/// Moves to a value along one of the usual named easings.
public struct Eased: SegmentConvertible {
    /// The step as a track takes it.
    public let segment: Segment

    /// A move to `target` that takes `duration` seconds, as in `Eased(to: 0, in: 0.6, .expo, .out)`.
    public init(
        to target: Double, in duration: Double, _ family: EasingFormula.Family, _ ends: EasingFormula.Ends
    ) {
        segment = Segment(target: target, duration: duration, shape: .formula(EasingFormula(family, ends)))
    }
}

/// Moves to a value along a Hermite curve that joins its neighbours smoothly.
public struct Cubic: SegmentConvertible {
    /// The step as a track takes it.
    public let segment: Segment

    /// A move to `target` that takes `duration` seconds.
    public init(to target: Double, in duration: Double) {
        segment = Segment(target: target, duration: duration, shape: .cubic)
    }
}

/// Springs toward a value, by default with the velocity that the track has, until `duration` cuts it off.
public struct Sprung: SegmentConvertible {
    /// The step as a track takes it.
    public let segment: Segment

    /// A spring that runs for `duration` seconds. The velocity is in units a second.
    public init(to target: Double, in duration: Double, _ spring: Spring, initialVelocity: Double? = nil) {
        segment = Segment(
            target: target, duration: duration, shape: .spring(spring, initialVelocity: initialVelocity))
    }
}

/// Keeps the current value.
public struct Hold: SegmentConvertible {
    /// The step as a track takes it.
    public let segment: Segment

    /// A rest of `duration` seconds.
    public init(for duration: Double) {
        segment = Segment(target: nil, duration: duration, shape: .linear(.linear))
    }
}

/// Takes a value at once, and is then at rest.
public struct Jump: SegmentConvertible {
    /// The step as a track takes it.
    public let segment: Segment

    /// A jump to `target`.
    public init(to target: Double) {
        segment = Segment(target: target, duration: 0, shape: .linear(.linear))
    }
}

/// Collects the steps of a `Track { … }` block.
@resultBuilder
public enum SegmentBuilder {
    /// Takes one step.
    public static func buildExpression(_ step: some SegmentConvertible) -> [Segment] { [step.segment] }
    /// Takes steps in turn.
    public static func buildBlock(_ parts: [Segment]...) -> [Segment] { parts.flatMap { $0 } }
    /// Takes a `for` loop.
    public static func buildArray(_ parts: [[Segment]]) -> [Segment] { parts.flatMap { $0 } }
    /// Takes an `if` with no `else`.
    public static func buildOptional(_ part: [Segment]?) -> [Segment] { part ?? [] }
    /// Takes the first branch of an `if` or a `switch`.
    public static func buildEither(first part: [Segment]) -> [Segment] { part }
    /// Takes the other branch.
    public static func buildEither(second part: [Segment]) -> [Segment] { part }
}

import GlyphGraphics
import GlyphMotion

/// One property's motion from start to end. Nodes that move alike share one clip, which is written once.
package final class Clip: Sendable {
    package let property: Property
    package let curve: Curve
    /// The least and the greatest value of each component.
    package let range: (lower: Vector, upper: Vector)

    /// At how many angles a rotation is tried to find what it covers.
    private static let stepsInCircle = 36

    package init(_ property: Property, _ curve: Curve) {
        self.property = property
        self.curve = curve
        range = curve.range
    }

    package var duration: Double { curve.duration }

    /// All that `rect` covers while the clip moves it.
    package func sweep(_ rect: Rect) -> Rect {
        let traits = property.traits
        guard case .transform(let makeTransform) = traits.role else { return rect }
        var span = range.upper - range.lower
        // Unless it goes round, a transform moves each corner one way as its value grows, so its two ends are enough.
        var stepCount = 1
        if let fullCircle = traits.fullCircle {
            span.x = min(span.x, fullCircle)
            stepCount = Self.stepsInCircle
        }
        return (0...stepCount).union { step in
            rect.applying(makeTransform(range.lower + span * (Double(step) / Double(stepCount))))
        }
    }
}

extension Clip: Hashable {
    package static func == (first: Clip, second: Clip) -> Bool { first === second }
    package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

import GlyphGraphics
import GlyphMotion

/// One property's motion from start to end. Nodes that move alike share one clip, which is written once.
package final class Clip: Sendable {
    package let property: Property
    package let curve: Curve
    /// The least and the greatest value of each component.
    package let range: (lower: Vector, upper: Vector)

    package init(_ property: Property, _ curve: Curve) {
        self.property = property
        self.curve = curve
        range = curve.range
    }

    package var duration: Double { curve.duration }

    /// All that `rect` covers while the clip moves it.
    package func sweep(_ rect: Rect) -> Rect {
        // The other transforms are monotonic in their value, so their extremes are enough.
        let steps = property == .rotation ? 36 : 1
        var span = range.upper - range.lower
        if property == .rotation { span.x = min(span.x, 360) }
        return (0...steps).union { step in
            rect.applying(
                property.transform(range.lower + span * (Double(step) / Double(steps))) ?? .identity)
        }
    }
}

extension Clip: Hashable {
    package static func == (a: Clip, b: Clip) -> Bool { a === b }
    package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

import GlyphGraphics
import GlyphMotion

/// Something about a node that can change over time.
package enum Property: Hashable, Sendable {
    /// (x, y) in px.
    case translation
    /// (x, y) factors.
    case scale
    /// Degrees, clockwise.
    case rotation
    /// Degrees, along x.
    case skew
    /// From 0 to 1. It replaces the node's still opacity.
    case opacity
    /// Red, green and blue from 0 to 255. It replaces the node's own solid fill.
    case color
    /// The px of the node's pen's reach that are still to be drawn.
    case dashOffset

    /// The transform for `value`, or `nil` if the property moves nothing.
    package func transform(_ value: Vector) -> Transform? {
        switch self {
        case .translation: .translation(Point(value.x, value.y))
        case .scale: .scale(value.x, value.y)
        case .rotation: .rotation(degrees: value.x)
        case .skew: .skew(degrees: value.x)
        case .opacity, .color, .dashOffset: nil
        }
    }

    package var isGeometric: Bool { transform(.zero) != nil }
}

import GlyphGraphics
import GlyphScene

/// Where the coordinates of a node are in its row, in the still heading.
struct Placement {
    var origin = Point.zero
    /// In degrees clockwise. Only on an arc is it other than 0.
    var angle = 0.0

    /// A node in these coordinates, whose own are at `inner`.
    func node(_ content: Node.Content, at inner: Placement) -> Node {
        var node = Node(content, at: (inner.origin - origin).turned(by: -angle))
        if abs(inner.angle - angle) > 1e-9 { node.stillTransform = .rotation(degrees: inner.angle - angle) }
        return node
    }

    /// From these coordinates to the row's.
    var transform: Transform { .translation(origin) * .rotation(degrees: angle) }

    /// An outline of the row, in these coordinates.
    func local(_ outline: Outline) -> Outline {
        outline.applying(.rotation(degrees: -angle) * .translation(origin * -1))
    }
}

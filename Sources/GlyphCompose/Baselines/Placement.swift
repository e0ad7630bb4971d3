import GlyphGraphics
import GlyphMotionTree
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

/// One of the nodes around something that make it move.
struct Mount {
    let placement: Placement
    let motion: Motion
}

extension [Mount] {
    /// - Parameters:
    ///   - children: In the coordinates of the last mount.
    ///   - parent: The coordinates that the result is in.
    func holding(_ children: [Node], within parent: Placement) -> [Node] {
        indices.reversed().reduce(children) { inner, index in
            let outer = index == 0 ? parent : self[index - 1].placement
            var node = outer.node(.group(inner), at: self[index].placement)
            node.apply(self[index].motion)
            return [node]
        }
    }
}

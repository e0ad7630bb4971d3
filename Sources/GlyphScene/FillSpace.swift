import GlyphGraphics

/// Where a node is, in the still heading, within the coordinates that its fill's box is given in.
///
/// A gradient is laid over the still heading, and each glyph then takes its part along as it moves.
package struct FillSpace: Sendable {
    /// How far the current coordinates have been shifted since the last still transform, or else from the canvas's.
    package var origin = Point.zero
    /// From the coordinates that `origin` is in to those of the fill's box; `nil` if they are the same.
    package var toFill: Transform?

    package init() {}

    /// From the current coordinates to those of the fill's box.
    package var transform: Transform {
        let shift = Transform.translation(origin)
        return toFill.map { $0 * shift } ?? shift
    }

    /// The space within a node. If the node has a fill, offset its box by the new `origin`.
    package func entering(_ node: Node) -> FillSpace {
        var space = self
        space.origin = origin + node.position
        if let transform = node.stillTransform { space.apply(transform) }
        if node.fill != nil { space.toFill = nil }
        return space
    }

    /// Moves into the coordinates that a still transform sets up at the current origin.
    package mutating func apply(_ stillTransform: Transform) {
        toFill = transform * stillTransform
        origin = .zero
    }
}

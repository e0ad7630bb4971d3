import GlyphGraphics

/// A drawing that says where another node shows: fully where it is opaque, and not at all where it is clear.
///
/// It is in the coordinates of that node's content, and may move.
package final class Mask: Sendable {
    package let node: Node
    /// Whether the other node shows where the drawing is clear, and not where it is opaque.
    package let isInverted: Bool

    package init(_ node: Node, isInverted: Bool = false) {
        self.node = node
        self.isInverted = isInverted
    }

    /// A mask with a hard edge that holds still.
    package convenience init(_ outline: Outline) { self.init(Node(.shape(Shape(outline)))) }

    package var isStill: Bool {
        !node.contains { !$0.timeline.channels.isEmpty || $0.reducedMotionOpacity != nil }
    }

    /// The mask's edge, if it is nothing but one opaque shape that holds still.
    package var fixedOutline: Outline? {
        guard case .shape(let shape) = node.content, node.position == .zero, node.stillTransform == nil else {
            return nil
        }
        let isSolid = node.opacity == 1 && node.blur == 0 && node.fill == nil && node.pen == nil
        let isBare = node.shadow == nil && node.mask == nil && !isInverted
        return isStill && isSolid && isBare ? shape.outline : nil
    }
}

import GlyphGraphics

/// A drawing that says where another node shows: fully where it is opaque, and not at all where it is clear.
///
/// It is in the coordinates of that node's content, and may move.
package final class Mask: Sendable {
    package let node: Node

    package init(_ node: Node) { self.node = node }

    /// A mask with a hard edge that holds still.
    package convenience init(_ outline: Outline) { self.init(Node(.shape(Shape(outline)))) }

    /// The mask's edge, if it is nothing but one opaque shape that holds still.
    package var fixedOutline: Outline? {
        guard case .shape(let shape) = node.content, node.position == .zero, node.stillTransform == nil else {
            return nil
        }
        let isStill = node.timeline.channels.isEmpty && node.reducedMotionOpacity == nil
        let isSolid = node.opacity == 1 && node.blur == 0 && node.fill == nil && node.pen == nil
        let isBare = node.shadow == nil && node.mask == nil
        return isStill && isSolid && isBare ? shape.outline : nil
    }
}

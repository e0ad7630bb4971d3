import GlyphGraphics
import GlyphMotion

/// One thing in a scene, or a group of them, with its still pose and its motion.
///
/// From the outside in, a node is placed at `position`, turned by `stillTransform`, and moved by its timeline.
package struct Node: Sendable {
    package enum Content: Sendable {
        case glyph(Glyph)
        case shape(Shape)
        case image(Bitmap)
        case group([Node])
    }

    package var content: Content
    /// The node's origin in its parent. Transforms turn and scale about this point.
    package var position: Point
    /// A turn or a scale that the node has in the still heading too.
    package var stillTransform: Transform?
    /// The opacity in the still heading.
    package var opacity = 1.0
    /// The σ of a Gaussian blur. It is fixed, as CSS cannot animate it: cross-fade two nodes instead.
    package var blur = 0.0
    /// What the glyphs and shapes within are painted with; `nil` inherits. Its box is in the node's coordinates.
    package var fill: Fill?
    /// Set if the glyphs and shapes within are traced and not filled.
    package var pen: Pen?
    package var shadow: DropShadow?
    /// The node shows only where its mask is drawn.
    package var mask: Mask?
    /// How the node mixes with the siblings beneath it; `nil` lays it over them.
    package var blendMode: BlendMode?
    package var timeline = Timeline()
    /// What plays in place of the timeline under reduced motion: instant changes of opacity, and nothing else.
    package var reducedMotionOpacity: Channel?
    /// Whether the node only ever shows in the place of a sibling, so that the two count as one.
    package var isStandIn = false

    /// A Gaussian blur reaches this many σ before it is too faint to see.
    package static let blurReach = 3.0

    package init(_ content: Content, at position: Point = .zero) {
        self.content = content
        self.position = position
    }

    package var children: [Node] {
        if case .group(let nodes) = content { nodes } else { [] }
    }

    /// Whether the children must be drawn apart from all else, as some blend with each other.
    package var isIsolated: Bool { children.contains { $0.blendMode != nil } }

    /// The children, and the node of the mask.
    package var subnodes: [Node] { mask.map { children + [$0.node] } ?? children }

    /// The value of `property` in the still heading.
    package func stillValue(of property: Property) -> Vector {
        property.isFade ? Vector(opacity) : property.traits.restValue
    }

    /// Whether a value of a channel looks other than the still pose, and so must be held while the channel is idle.
    package func differsFromStill(_ value: Vector?, in channel: Channel) -> Bool {
        value?.differs(from: stillValue(of: channel.property)) == true
    }

    /// Whether `test` holds for this node or one within it.
    package func contains(where test: (Node) -> Bool) -> Bool {
        test(self) || subnodes.contains { $0.contains(where: test) }
    }
}

import GlyphGraphics
import GlyphMotion

/// A glyph or a group of nodes, with its still pose and its motion.
package struct Node: Sendable {
    package enum Content: Sendable {
        case glyph(Glyph)
        case group([Node])
    }

    package var content: Content
    /// The node's origin in its parent. Transforms turn and scale about this point.
    package var position: Point
    /// The opacity in the still heading.
    package var opacity = 1.0
    /// The σ of a Gaussian blur. It is fixed, as CSS cannot animate it: cross-fade two nodes instead.
    package var blur = 0.0
    /// What the glyphs within are painted with; `nil` inherits. Its box is in the node's coordinates.
    package var fill: Fill?
    /// Set if the glyphs within are traced and not filled.
    package var pen: Pen?
    package var shadow: DropShadow?
    /// What lies outside this shape, in the node's coordinates, is not drawn.
    package var mask: Outline?
    package var timeline = Timeline()
    /// The timeline under reduced motion: instant changes of opacity, and nothing else.
    package var swaps: Channel?

    package init(_ content: Content, at position: Point = .zero) {
        (self.content, self.position) = (content, position)
    }

    /// A group whose origin is `anchor`, of glyphs that stay where they are.
    package init(_ glyphs: [PlacedGlyph], anchoredAt anchor: Point = .zero) {
        self.init(.group(glyphs.map { Node(.glyph($0.glyph), at: $0.origin - anchor) }), at: anchor)
    }

    package var children: [Node] {
        if case .group(let nodes) = content { nodes } else { [] }
    }

    /// The value of `property` in the still heading.
    package func stillValue(of property: Property) -> Vector {
        switch property {
        case .translation, .rotation, .skew, .dashOffset: .zero
        // No keyframe has this value, so none is left out as implied.
        case .color: Vector(-1)
        case .scale: Vector(1, 1)
        case .opacity: Vector(opacity)
        }
    }

    /// The ink within the node, in its own coordinates, over all the motion of its children.
    package var contentBounds: Rect {
        let sharp = if case .glyph(let glyph) = content { glyph.bounds } else { children.union(of: \.bounds) }
        var inked = sharp.outset(by: 3 * blur + (pen?.width ?? 0) / 2)
        if let border = fill?.border { inked = inked.outset(by: border.width * magnification) }
        if let shadow { inked = inked.union(inked.offset(by: shadow.offset).outset(by: 3 * shadow.blur)) }
        return mask.map { inked.intersection($0.bounds) } ?? inked
    }

    /// The most by which the node, or anything within it, is ever enlarged.
    private var magnification: Double {
        timeline.channels.reduce(children.map(\.magnification).max() ?? 1) { $0 * $1.magnification }
    }

    /// The node's ink, in its parent's coordinates, in the still heading and over the whole motion.
    package var bounds: Rect {
        timeline.channels.reversed().reduce(contentBounds) { rect, channel in
            channel.cues.union { $0.clip.sweep(rect) }.union(rect)
        }.offset(by: position)
    }

    /// Whether `test` holds for this node or one within it.
    package func contains(where test: (Node) -> Bool) -> Bool {
        test(self) || children.contains { $0.contains(where: test) }
    }
}

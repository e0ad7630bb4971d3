import GlyphGraphics
import GlyphPixels
import GlyphScene

/// What a node's ancestors have settled about how it is drawn.
struct PaintContext {
    /// From the node's coordinates to the frame's pixels.
    var transform: Transform
    var fillSpace = FillSpace()
    var opacity = 1.0
    var brush = Brush(.clear)
    /// What stands for the brush within a colour glyph.
    var textColor = Color.current
    var border: Border?
    var pen: Pen?
    /// How much of the pen's dash is still hidden, in px.
    var dashOffset = 0.0
    /// The place on the axes of the glyphs' grid; `nil` for their own shapes.
    var variation: [Double]?

    /// The most pixels outside the frame that are drawn for the sake of a blur or a shadow.
    private static let widestSpread = 4096.0
    /// Each of a blur's three passes takes a share of one more pixel.
    private static let blurFringe = 3

    /// The pixels for each px, along the node's own axes.
    var scale: Point {
        Point(Point(transform.a, transform.b).length, Point(transform.c, transform.d).length)
    }

    /// The context within a node that has a pose.
    func entering(_ node: Node, posed pose: Pose, supplies: PaintSupplies) -> PaintContext {
        var context = self
        context.transform = transform * pose.transform
        context.fillSpace = fillSpace.entering(node)
        context.opacity *= pose.opacity
        if let fill = node.fill {
            context.brush = supplies.brush(for: fill, at: context.fillSpace) ?? brush
            context.textColor = fill.light.typicalColor
            context.border = fill.border
        }
        if let pen = node.pen { context.pen = pen }
        for (property, value) in pose.paintValues {
            switch property {
            case .color:
                context.brush = context.brush.tinted(with: Pixel(Tint(levels: value).applied(to: .clear)))
            case .dashOffset: context.dashOffset = value.x
            case .variation: context.variation = value.components
            // These are in the pose's transform and opacity.
            case .translation, .scale, .rotation, .skew, .opacity: break
            case .number: preconditionFailure("no node plays a plain number")
            }
        }
        return context
    }

    /// The pixels that a node can touch, when this is the context within it.
    func ink(of node: Node) -> Region {
        let strokeWidth = border?.width ?? pen?.width ?? 0
        let bounds = node.contentBounds.outset(by: strokeWidth).applying(transform)
        return Region(bounds.outset(by: 1))
    }

    /// How many pixels away a node's blur and shadow carry its ink, when this is the context within it.
    func spread(of node: Node) -> Int {
        guard node.blur > 0 || node.shadow != nil else { return 0 }
        let blurs = node.blur + (node.shadow?.blur ?? 0)
        let reach = Node.blurReach * blurs + (node.shadow?.offset.length ?? 0)
        return Int(min(reach * max(scale.x, scale.y), Self.widestSpread)) + Self.blurFringe
    }

    /// The context for a mask, which is solid and takes none of the paint of what it masks.
    var forMask: PaintContext {
        PaintContext(transform: transform, fillSpace: fillSpace, brush: Brush(.white), textColor: textColor)
    }

    /// The context for the shapes of a colour glyph, whose gradients are placed in the glyph's own coordinates.
    var forPainting: PaintContext {
        PaintContext(
            transform: transform, opacity: opacity, brush: Brush(Pixel(textColor)), textColor: textColor)
    }
}

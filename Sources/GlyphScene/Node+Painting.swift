import GlyphGraphics
import GlyphPlatform

extension Node {
    /// The degrees of each wedge of a sweep gradient.
    private static let wedgeAngle = 2.0

    /// The picture of a colour glyph, as shapes, gradients and masks.
    ///
    /// - Parameter textColor: For the stops of gradients. A solid shape in the text's colour inherits its paint.
    package init(_ painting: Painting, textColor: Color) {
        func node(_ painting: Painting) -> Node { Node(painting, textColor: textColor) }
        switch painting {
        case .shape(let outline, let ink):
            self = outline.isEmpty ? Node(.group([])) : Self.node(of: outline, in: ink, textColor: textColor)
        case .layers(let layers):
            self.init(.group(layers.map(node)))
        case .faded(let content, let opacity):
            self.init(.group([node(content)]))
            self.opacity = opacity
        case .clipped(let content, let edge):
            self.init(.group([node(content)]))
            mask = Mask(edge)
        case .masked(let content, let other, let isInverted):
            self.init(.group([node(content)]))
            mask = Mask(node(other), isInverted: isInverted)
        case .blended(let top, let bottom, let mode):
            var blended = Node(.group([node(top)]))
            blended.blendMode = mode
            self.init(.group([node(bottom), blended]))
        }
        if mask != nil, contentBounds.isNull { self.init(.group([])) }
    }

    private static func node(of outline: Outline, in ink: Painting.Ink, textColor: Color) -> Node {
        switch ink {
        case .solid(let tone) where tone.color == nil:
            var node = Node(.shape(Shape(outline)))
            node.opacity = tone.opacity
            return node
        case .solid(let tone):
            return node(of: outline, in: .solid(tone.resolved(textColor: textColor)))
        case .gradient(let colors, let geometry):
            let gradient = Gradient(
                stops: colors.stops(textColor: textColor), spread: colors.spread, on: geometry)
            return node(of: outline, in: .gradient(gradient))
        case .sweep(let colors, let sweep):
            let stops = colors.stops(textColor: textColor)
            var node = Node(
                .group(wedges(of: sweep, stops: stops, spread: colors.spread, over: outline.bounds)))
            node.mask = Mask(outline)
            return node
        }
    }

    private static func node(of outline: Outline, in paint: Paint.Kind) -> Node {
        var node = Node(.shape(Shape(outline)))
        node.fill = Fill(Paint(paint), across: Rect(.zero))
        return node
    }

    /// SVG has no gradient that goes round, so each small angle gets a solid colour.
    private static func wedges(
        of sweep: Painting.Sweep, stops: [Gradient.Stop], spread: Gradient.Spread, over area: Rect
    ) -> [Node] {
        guard let toSweep = sweep.transform.inverse else { return [] }
        let farthest = Outline(area).applying(toSweep).steps.map(\.end.length).max() ?? 0
        func rim(at degrees: Double) -> Point {
            Point(cos(degrees * .pi / 180), sin(degrees * .pi / 180)) * (farthest * 1.1)
        }
        let first = stops[0].position
        let length = max(stops[stops.count - 1].position - first, 1e-6)
        let span = sweep.end == sweep.start ? 1e-6 : sweep.end - sweep.start
        let isOpaque = stops.allSatisfy { $0.color.resolved.alpha >= 1 }

        // Wedges that only met would leave seams. So an opaque one reaches under those that follow it, and one more
        // lies under the place where the last meets the first.
        return stride(from: isOpaque ? -wedgeAngle : 0, to: 360, by: wedgeAngle).map { start in
            let position = (max(start, 0) + wedgeAngle / 2 - sweep.start) / span
            let wrapped =
                spread == .pad ? position : first + length * spread.wrapping((position - first) / length)
            let end = isOpaque ? min(start + 30, 360) : start + wedgeAngle
            let triangle = Outline([.move(.zero), .line(rim(at: start)), .line(rim(at: end))])
            var wedge = node(of: triangle.applying(sweep.transform), in: .solid(stops.color(at: wrapped)))
            // Those that let light through are added up, so that two half-covered pixels make a whole one.
            if !isOpaque { wedge.blendMode = .plusLighter }
            return wedge
        }
    }
}

import GlyphGraphics
import GlyphScene
import GlyphSupport

/// Draws a scene at any moment. It knows every kind of node, and no effect.
struct Painter: Sendable {
    /// What a node's ancestors have settled.
    private struct Context {
        /// From the node's coordinates to the frame's pixels.
        var transform: Transform
        /// Where the node's origin is on the canvas in the still heading.
        var restingOrigin = Point.zero
        var opacity = 1.0
        var brush = Brush(.clear)
        var border: Border?
        var pen: (width: Double, length: Double)?

        var scale: Point {
            Point(Point(transform.a, transform.b).length, Point(transform.c, transform.d).length)
        }
    }

    /// The frame with nothing on it but the background.
    private(set) var backdrop: Surface
    private let root: Node
    private let toPixels: Transform
    private var bitmaps: [Glyph: Surface] = [:]
    private var brushes: [Fill: Brush] = [:]

    /// - Parameter matte: What shows where the scene has no background.
    init(_ scene: Scene, frame: Region, matte: Pixel) throws(Diagnostic) {
        root = scene.root
        toPixels = .scale(
            Double(frame.columns.count) / scene.canvas.width, Double(frame.rows.count) / scene.canvas.height)
        backdrop = Surface(frame, filledWith: matte)
        if let background = scene.background {
            let rasterizer = Rasterizer()
            let coverage = rasterizer.fill(
                Outline(scene.canvas, cornerRadius: scene.cornerRadius).applying(toPixels), within: frame)
            if let failure = rasterizer.failure { throw failure }
            Brush(background.light, across: background.box).paint(
                coverage, on: &backdrop, opacity: 1, toCanvas: toPixels.inverse ?? .identity)
        }
        try prepare(root, origin: .zero)
    }

    func draw(_ moment: Moment) throws(Diagnostic) -> Surface {
        var surface = backdrop
        let rasterizer = Rasterizer()
        draw(root, at: moment, in: Context(transform: toPixels), on: &surface, with: rasterizer)
        if let failure = rasterizer.failure { throw failure }
        return surface
    }

    private mutating func prepare(_ node: Node, origin: Point) throws(Diagnostic) {
        let origin = origin + node.position
        if let fill = Self.fill(of: node, at: origin), brushes[fill] == nil {
            brushes[fill] = Brush(fill.light, across: fill.box)
        }
        if case .glyph(let glyph) = node.content, case .bitmap(let png, _) = glyph.artwork,
            bitmaps[glyph] == nil
        {
            bitmaps[glyph] = try PNG.decode(png)
        }
        for child in node.children { try prepare(child, origin: origin) }
    }

    /// The node's fill, with its box on the canvas.
    private static func fill(of node: Node, at origin: Point) -> Fill? {
        node.fill.map { Fill($0.light, across: $0.box.offset(by: origin)) }
    }

    private func draw(
        _ node: Node, at moment: Moment, in outer: Context, on surface: inout Surface,
        with rasterizer: Rasterizer
    ) {
        let pose = node.pose(at: moment)
        var context = outer
        context.transform = outer.transform * pose.transform
        context.restingOrigin = outer.restingOrigin + node.position
        context.opacity *= pose.opacity
        guard context.opacity > 0.002, context.transform.inverse != nil else { return }
        if let fill = Self.fill(of: node, at: context.restingOrigin) {
            (context.brush, context.border) = (brushes[fill] ?? context.brush, node.fill?.border)
        }
        if let color = pose.color { context.brush = Brush(Pixel(color)) }
        if let pen = node.pen { context.pen = (pen.width, pen.reach - pose.dashOffset) }

        func drawContent(in context: Context, on surface: inout Surface) {
            if case .glyph(let glyph) = node.content {
                draw(glyph, in: context, on: &surface, with: rasterizer)
            }
            for child in node.children {
                draw(child, at: moment, in: context, on: &surface, with: rasterizer)
            }
        }
        // Parts that overlap must be joined before they fade, as in a browser.
        let hasParts =
            if case .glyph(let glyph) = node.content { glyph.isColored || context.border != nil } else {
                node.children.count > 1
            }
        guard node.blur > 0 || node.shadow != nil || node.mask != nil || context.opacity < 1 && hasParts
        else {
            return drawContent(in: context, on: &surface)
        }
        let (scale, spread) = (
            context.scale, 3 * (node.blur + (node.shadow?.blur ?? 0)) + (node.shadow?.offset.length ?? 0)
        )
        let bounds = node.contentBounds.outset(by: context.border?.width ?? context.pen?.width ?? 0).applying(
            context.transform)
        var layer = Surface(
            Region(bounds.outset(by: 1)).intersection(
                surface.region.outset(by: Int(min(spread * max(scale.x, scale.y), 4096)))))
        let strength = UInt32((context.opacity * 255).rounded())
        context.opacity = 1
        drawContent(in: context, on: &layer)
        layer.blur(sigmaX: node.blur * scale.x, sigmaY: node.blur * scale.y)
        if let shadow = node.shadow { layer = Self.adding(shadow, beneath: layer, scale: scale) }
        guard
            let mask = node.mask.map({ rasterizer.fill($0.applying(context.transform), within: layer.region) }
            )
        else {
            return surface.paint(layer.region) { layer[$0, $1].scaled(by: strength) }
        }
        surface.paint(mask.region) { layer[$0, $1].scaled(by: (mask[$0, $1] * strength + 127) / 255) }
    }

    private static func adding(_ shadow: DropShadow, beneath layer: Surface, scale: Point) -> Surface {
        let (color, shift) = (
            Pixel(shadow.color), Point(shadow.offset.x * scale.x, shadow.offset.y * scale.y)
        )
        var result = Surface(layer.region)
        result.paint(layer.region) { x, y in
            color.scaled(
                by: UInt32(layer.sample(at: Point(Double(x) + 0.5, Double(y) + 0.5) - shift).w + 0.5))
        }
        result.blur(sigmaX: shadow.blur * scale.x, sigmaY: shadow.blur * scale.y)
        result.paint(layer.region) { layer[$0, $1] }
        return result
    }

    private func draw(
        _ glyph: Glyph, in context: Context, on surface: inout Surface, with rasterizer: Rasterizer
    ) {
        let (transform, limit) = (context.transform, surface.region)
        guard let inverse = transform.inverse else { return }
        func paint(_ coverage: Coverage, _ brush: Brush) {
            brush.paint(
                coverage, on: &surface, opacity: context.opacity,
                toCanvas: .translation(context.restingOrigin) * inverse)
        }
        func stroke(_ lines: [[Point]], width: Double) -> Coverage {
            rasterizer.stroke(
                lines.map { $0.map(transform.apply) },
                width: width * (context.scale.x * context.scale.y).squareRoot(), within: limit)
        }
        switch glyph.artwork {
        case .outline(let outline), .shape(let outline):
            if let pen = context.pen {
                return paint(
                    stroke(outline.polylines.map { $0.cut(at: pen.length) }, width: pen.width), context.brush)
            }
            if let border = context.border {
                paint(stroke(outline.polylines, width: 2 * border.width), Brush(Pixel(border.color)))
            }
            paint(rasterizer.fill(outline.applying(transform), within: limit), context.brush)
        case .layers(let layers):
            for layer in layers {
                paint(
                    rasterizer.fill(layer.outline.applying(transform), within: limit),
                    layer.color.map { Brush(Pixel($0)) } ?? context.brush)
            }
        case .bitmap(_, let frame):
            guard let picture = bitmaps[glyph], frame.width > 0, frame.height > 0 else { return }
            let toPicture = Transform.scale(
                Double(picture.region.columns.count) / frame.width,
                Double(picture.region.rows.count) / frame.height)
            surface.draw(
                picture, in: Region(frame.applying(transform)),
                through: toPicture * .translation(frame.origin * -1) * inverse)
        }
    }
}

extension [Point] {
    /// The first `length` of a polyline.
    fileprivate func cut(at length: Double) -> [Point] {
        var rest = Swift.max(length, 0)
        for index in indices.dropFirst() {
            let piece = self[index] - self[index - 1]
            guard piece.length <= rest else {
                return self[..<index] + [self[index - 1] + piece * (rest / piece.length)]
            }
            rest -= piece.length
        }
        return self
    }
}

import GlyphGraphics
import GlyphMotion
import GlyphPixels
import GlyphScene
import GlyphSupport

/// Draws the nodes of a scene at one moment. One serves one thread.
struct NodePainter {
    let moment: Moment
    let supplies: PaintSupplies
    let rasterizer: Rasterizer
    /// The most pixels in a layer, which a wide blur makes larger than the frame.
    let layerPixelLimit: Int

    /// Below this opacity, a node would change no pixel by a level.
    private static let leastOpacity = 0.002
    func draw(_ node: Node, in outer: PaintContext, on surface: inout Surface) {
        let context = outer.entering(node, posed: node.pose(at: moment), supplies: supplies)
        guard context.opacity > Self.leastOpacity, context.transform.inverse != nil, rasterizer.mayGoOn()
        else { return }
        let hasEffects = node.blur > 0 || node.shadow != nil || node.mask != nil || node.isIsolated
        if let mode = node.blendMode {
            var layer = Surface(layerRegion(for: node, in: context, over: surface.region))
            drawAsLayer(node, in: context, on: &layer)
            return surface.blend(layer, as: mode)
        }
        // Parts that overlap must be joined before they fade, as in a browser.
        if hasEffects || context.opacity < 1 && Self.hasParts(node, in: context) {
            drawAsLayer(node, in: context, on: &surface)
        } else {
            drawContent(of: node, in: context, on: &surface)
        }
    }

    private static func hasParts(_ node: Node, in context: PaintContext) -> Bool {
        switch node.content {
        case .glyph(let glyph): glyph.isColored || context.border != nil
        case .shape: context.border != nil
        // A picture can be faded only as a layer.
        case .image: true
        case .group(let children): children.count > 1
        }
    }

    /// Draws the node on a surface of its own, and then blurs, shadows, masks and fades that as a whole.
    private func drawAsLayer(_ node: Node, in context: PaintContext, on surface: inout Surface) {
        var layer = Surface(layerRegion(for: node, in: context, over: surface.region))
        var opaque = context
        opaque.opacity = 1
        drawContent(of: node, in: opaque, on: &layer)
        guard rasterizer.mayGoOn() else { return }
        let scale = context.scale
        layer.blur(sigmaX: node.blur * scale.x, sigmaY: node.blur * scale.y)
        if let shadow = node.shadow { layer = Self.adding(shadow, beneath: layer, scale: scale) }

        let strength = UInt32((context.opacity * 255).rounded())
        guard let mask = node.mask else {
            return surface.paint(layer.region) { x, y in layer[x, y].scaled(by: strength) }
        }
        let coverage = coverage(of: mask, in: context, over: layer.region)
        surface.paint(coverage.region) { x, y in
            layer[x, y].scaled(by: (coverage[x, y] * strength + 127) / 255)
        }
    }

    /// The node's pixels, as far outside the surface as a blur or a shadow can reach back into it.
    private func layerRegion(for node: Node, in context: PaintContext, over visible: Region) -> Region {
        let region = context.ink(of: node).intersection(visible.outset(by: context.spread(of: node)))
        guard region.area > layerPixelLimit else { return region }
        rasterizer.giveUp(
            because: Diagnostic(
                "a blur or a shadow spreads past the limit of \(layerPixelLimit.counted("pixel"))",
                hint: "make it smaller"))
        return Region(columns: 0..<0, rows: 0..<0)
    }

    private func coverage(of mask: Mask, in context: PaintContext, over region: Region) -> Coverage {
        if let outline = mask.fixedOutline {
            return rasterizer.fill(outline.applying(context.transform), within: region)
        }
        var drawn = Surface(region)
        draw(mask.node, in: context.forMask, on: &drawn)
        return Coverage(
            region: region, levels: drawn.pixels.map { UInt8(mask.isInverted ? 255 - $0.alpha : $0.alpha) })
    }

    private static func adding(_ shadow: DropShadow, beneath layer: Surface, scale: Point) -> Surface {
        let color = Pixel(shadow.color)
        let shift = Point(shadow.offset.x * scale.x, shadow.offset.y * scale.y)
        var result = Surface(layer.region)
        result.paint(layer.region) { x, y in
            let center = Point(Double(x) + 0.5, Double(y) + 0.5)
            let alpha = layer.sample(at: center - shift).w
            return color.scaled(by: UInt32(alpha + 0.5))
        }
        result.blur(sigmaX: shadow.blur * scale.x, sigmaY: shadow.blur * scale.y)
        if !shadow.hidesCaster { result.paint(layer.region) { x, y in layer[x, y] } }
        return result
    }

    private func drawContent(of node: Node, in context: PaintContext, on surface: inout Surface) {
        let artist = ArtworkPainter(context: context, supplies: supplies, rasterizer: rasterizer)
        switch node.content {
        case .glyph(let glyph):
            switch glyph.artwork {
            case .outline(let outline):
                let varied = context.variation.flatMap { glyph.variation?.outline(at: $0) }
                artist.draw(varied ?? outline, on: &surface)
            case .bitmap(let bitmap): artist.draw(bitmap, on: &surface)
            case .painting:
                guard let picture = supplies.node(for: glyph, textColor: context.textColor) else { return }
                draw(picture, in: context.forPainting, on: &surface)
            }
        case .shape(let shape): artist.draw(shape.outline, on: &surface)
        case .image(let bitmap): artist.draw(bitmap, on: &surface)
        case .group(let children):
            for child in children { draw(child, in: context, on: &surface) }
        }
    }
}

/// Draws one glyph, shape or picture, as its context says.
struct ArtworkPainter {
    let context: PaintContext
    let supplies: PaintSupplies
    let rasterizer: Rasterizer

    func draw(_ outline: Outline, on surface: inout Surface) {
        if let pen = context.pen {
            let drawnLength = (pen.dashLength ?? .infinity) - context.dashOffset
            let lines = outline.polylines.map { $0.cut(at: drawnLength) }
            return stroke(lines, width: pen.width, with: context.brush, on: &surface)
        }
        if let border = context.border {
            // The stroke straddles the edge, and the fill then hides its inner half.
            stroke(outline.polylines, width: 2 * border.width, with: Brush(Pixel(border.color)), on: &surface)
        }
        fill(outline, with: context.brush, on: &surface)
    }

    private func fill(_ outline: Outline, with brush: Brush, on surface: inout Surface) {
        let coverage = rasterizer.fill(outline.applying(context.transform), within: surface.region)
        paint(coverage, with: brush, on: &surface)
    }

    private func stroke(_ lines: [[Point]], width: Double, with brush: Brush, on surface: inout Surface) {
        let meanScale = (context.scale.x * context.scale.y).squareRoot()
        let placedLines = lines.map { $0.map(context.transform.apply) }
        let coverage = rasterizer.stroke(placedLines, width: width * meanScale, within: surface.region)
        paint(coverage, with: brush, on: &surface)
    }

    private func paint(_ coverage: Coverage, with brush: Brush, on surface: inout Surface) {
        guard let fromPixels = context.transform.inverse else { return }
        brush.paint(
            coverage, on: &surface, opacity: context.opacity,
            toCanvas: context.fillSpace.transform * fromPixels)
    }

    func draw(_ bitmap: Bitmap, on surface: inout Surface) {
        let frame = bitmap.frame
        guard let picture = supplies.pictures[bitmap], let fromPixels = context.transform.inverse,
            frame.width > 0, frame.height > 0
        else { return }
        let toPicture = Transform.scale(
            Double(picture.region.columns.count) / frame.width,
            Double(picture.region.rows.count) / frame.height)
        surface.draw(
            picture, in: Region(frame.applying(context.transform)),
            through: toPicture * .translation(frame.origin * -1) * fromPixels)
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

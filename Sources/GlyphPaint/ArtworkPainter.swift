import GlyphGraphics
import GlyphPixels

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

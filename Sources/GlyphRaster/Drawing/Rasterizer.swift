import CGlyphFreeType
import GlyphGraphics
import GlyphSupport

/// Finds coverage with FreeType, at sub-pixel positions and by the non-zero rule. One serves one thread.
final class Rasterizer {
    /// The most points in one of FreeType's outlines.
    private static let pointLimit = Int(Int16.max)
    /// FreeType gives up on a row in which edges cross some 600 pixels, so wider shapes are drawn in strips.
    private static let stripWidth = 512

    private var library: FT_Library?
    /// Set once a shape could not be drawn.
    private(set) var failure: Diagnostic?

    init() { check(FT_Init_FreeType(&library)) }

    deinit { FT_Done_FreeType(library) }

    /// - Parameter outline: In the frame's pixels.
    func fill(_ outline: Outline, within limit: Region) -> Coverage {
        let region = Region(outline.bounds).intersection(limit)
        var (points, tags, ends) = ([Point](), [Int32](), [Int]())
        for step in outline.steps {
            switch step {
            case .move: if !points.isEmpty { ends.append(points.count - 1) }
            case .line: break
            case .quadratic(let control, _):
                points.append(control)
                tags.append(FT_CURVE_TAG_CONIC)
            case .cubic(let first, let second, _):
                points += [first, second]
                tags += [FT_CURVE_TAG_CUBIC, FT_CURVE_TAG_CUBIC]
            }
            points.append(step.end)
            tags.append(FT_CURVE_TAG_ON)
        }
        ends.append(points.count - 1)
        return render(region, pointCount: points.count, contourCount: ends.count) { shape in
            for (index, point) in points.enumerated() {
                (shape.points[index], shape.tags[index]) = (
                    Self.vector(point, in: region), numericCast(tags[index])
                )
            }
            for (index, end) in ends.enumerated() { shape.contours[index] = numericCast(end) }
        }
    }

    /// Lines of some width, with round joins. One that ends where it starts is closed.
    func stroke(_ lines: [[Point]], width: Double, within limit: Region) -> Coverage {
        let region = Region(lines.joined().union(of: Rect.init).outset(by: width / 2)).intersection(limit)
        return region.isEmpty
            ? Coverage(region: .empty, levels: []) : stroke(lines, width: width, over: region)
    }

    private func stroke(_ lines: [[Point]], width: Double, over region: Region) -> Coverage {
        var stroker: FT_Stroker?
        guard check(FT_Stroker_New(library, &stroker)) else { return Coverage(region: .empty, levels: []) }
        defer { FT_Stroker_Done(stroker) }
        FT_Stroker_Set(
            stroker, FT_Fixed(min(width, 1e5) * 32), FT_STROKER_LINECAP_BUTT, FT_STROKER_LINEJOIN_ROUND, 0)
        for line in lines where line.count > 1 {
            var vectors = line.map { Self.vector($0, in: region) }
            guard vectors.contains(where: { $0.x != vectors[0].x || $0.y != vectors[0].y }) else { continue }
            check(FT_Stroker_BeginSubPath(stroker, &vectors[0], line.first == line.last ? 0 : 1))
            for index in vectors.indices.dropFirst() { check(FT_Stroker_LineTo(stroker, &vectors[index])) }
            check(FT_Stroker_EndSubPath(stroker))
        }
        var (pointCount, contourCount): (FT_UInt, FT_UInt) = (0, 0)
        check(FT_Stroker_GetCounts(stroker, &pointCount, &contourCount))
        guard pointCount <= Self.pointLimit else {
            let (first, second) = Self.halves(of: lines)
            return stroke(first, width: width, over: region).union(stroke(second, width: width, over: region))
        }
        return render(region, pointCount: Int(pointCount), contourCount: Int(contourCount)) { shape in
            (shape.n_points, shape.n_contours) = (0, 0)
            FT_Stroker_Export(stroker, &shape)
        }
    }

    /// One line is cut so that its halves overlap by a piece, and every join is in one of them.
    private static func halves(of lines: [[Point]]) -> ([[Point]], [[Point]]) {
        guard lines.count == 1 else {
            return (Array(lines[..<(lines.count / 2)]), Array(lines[(lines.count / 2)...]))
        }
        let (line, middle) = (lines[0], lines[0].count / 2)
        return (
            [Array(line[...(middle + 1)])], [line[middle...] + (line.first == line.last ? [line[1]] : [])]
        )
    }

    private func render(
        _ region: Region, pointCount: Int, contourCount: Int, fill: (inout FT_Outline) -> Void
    ) -> Coverage {
        var coverage = Coverage(region: region, levels: Array(repeating: 0, count: region.area))
        var shape = FT_Outline()
        guard !region.isEmpty, pointCount > 0,
            check(FT_Outline_New(library, FT_UInt(pointCount), FT_Int(contourCount), &shape))
        else { return coverage }
        defer { FT_Outline_Done(library, &shape) }
        fill(&shape)
        coverage.levels.withUnsafeMutableBufferPointer { levels in
            var bitmap = FT_Bitmap()
            (bitmap.rows, bitmap.pitch) = (UInt32(region.rows.count), Int32(region.columns.count))
            (bitmap.num_grays, bitmap.pixel_mode) = (256, UInt8(FT_PIXEL_MODE_GRAY.rawValue))
            for left in stride(from: 0, to: region.columns.count, by: Self.stripWidth) {
                if left > 0 { FT_Outline_Translate(&shape, -64 * Self.stripWidth, 0) }
                bitmap.buffer = levels.baseAddress.map { $0 + left }
                bitmap.width = UInt32(min(region.columns.count - left, Self.stripWidth))
                check(FT_Outline_Get_Bitmap(library, &shape, &bitmap))
            }
        }
        return coverage
    }

    @discardableResult
    private func check(_ error: FT_Error) -> Bool {
        guard error != 0 else { return true }
        failure =
            error == FT_Err_Array_Too_Large
            ? Diagnostic(
                "a glyph is past the limit of \(Self.pointLimit.grouped) points for a picture",
                hint: "use another font, or an SVG")
            : Diagnostic("FreeType cannot draw a glyph, and gives error \(error)")
        return false
    }

    /// FreeType counts 64ths of a pixel, upward from the bottom left, and no further than 2²⁴.
    private static func vector(_ point: Point, in region: Region) -> FT_Vector {
        func fixed(_ value: Double) -> FT_Pos {
            value.isFinite ? FT_Pos((value * 64).clamped(to: -1e7...1e7).rounded()) : 0
        }
        return FT_Vector(
            x: fixed(point.x - Double(region.columns.lowerBound)),
            y: fixed(Double(region.rows.upperBound) - point.y))
    }
}

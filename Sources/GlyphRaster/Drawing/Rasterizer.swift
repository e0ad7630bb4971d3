import CGlyphFreeType
import GlyphBase
import GlyphScene

/// How much of each pixel of a region a shape covers, from 0 to 255.
struct Coverage {
    let region: Region
    var levels: [UInt8]

    subscript(x: Int, y: Int) -> UInt32 { UInt32(levels[region.index(x, y)]) }
}

/// Finds coverage with FreeType, at sub-pixel positions and by the non-zero rule. One serves one thread.
final class Rasterizer {
    private var library: FT_Library?

    init() { FT_Init_FreeType(&library) }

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
        var stroker: FT_Stroker?
        guard !region.isEmpty, FT_Stroker_New(library, &stroker) == 0 else {
            return Coverage(region: Region(.null), levels: [])
        }
        defer { FT_Stroker_Done(stroker) }
        FT_Stroker_Set(
            stroker, FT_Fixed(min(width, 1e5) * 32), FT_STROKER_LINECAP_BUTT, FT_STROKER_LINEJOIN_ROUND, 0)
        for line in lines where line.count > 1 {
            var vectors = line.map { Self.vector($0, in: region) }
            guard vectors.contains(where: { $0.x != vectors[0].x || $0.y != vectors[0].y }) else { continue }
            FT_Stroker_BeginSubPath(stroker, &vectors[0], line.first == line.last ? 0 : 1)
            for index in vectors.indices.dropFirst() { FT_Stroker_LineTo(stroker, &vectors[index]) }
            FT_Stroker_EndSubPath(stroker)
        }
        var (pointCount, contourCount): (FT_UInt, FT_UInt) = (0, 0)
        FT_Stroker_GetCounts(stroker, &pointCount, &contourCount)
        return render(region, pointCount: Int(pointCount), contourCount: Int(contourCount)) { shape in
            (shape.n_points, shape.n_contours) = (0, 0)
            FT_Stroker_Export(stroker, &shape)
        }
    }

    private func render(
        _ region: Region, pointCount: Int, contourCount: Int, fill: (inout FT_Outline) -> Void
    ) -> Coverage {
        var coverage = Coverage(region: region, levels: Array(repeating: 0, count: region.area))
        var shape = FT_Outline()
        guard !region.isEmpty, pointCount > 0,
            FT_Outline_New(library, FT_UInt(pointCount), FT_Int(contourCount), &shape) == 0
        else { return coverage }
        defer { FT_Outline_Done(library, &shape) }
        fill(&shape)
        coverage.levels.withUnsafeMutableBufferPointer { levels in
            var bitmap = FT_Bitmap()
            (bitmap.rows, bitmap.width, bitmap.pitch) = (
                UInt32(region.rows.count), UInt32(region.columns.count), Int32(region.columns.count)
            )
            (bitmap.buffer, bitmap.num_grays, bitmap.pixel_mode) = (
                levels.baseAddress, 256, UInt8(FT_PIXEL_MODE_GRAY.rawValue)
            )
            FT_Outline_Get_Bitmap(library, &shape, &bitmap)
        }
        return coverage
    }

    /// FreeType counts 64ths of a pixel, upward from the bottom left, and no further than 2²⁴.
    private static func vector(_ point: Point, in region: Region) -> FT_Vector {
        func fixed(_ value: Double) -> FT_Pos {
            value.isFinite ? FT_Pos((value * 64).clamped(to: -1.6e7...1.6e7).rounded()) : 0
        }
        return FT_Vector(
            x: fixed(point.x - Double(region.columns.lowerBound)),
            y: fixed(Double(region.rows.upperBound) - point.y))
    }
}

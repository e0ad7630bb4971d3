import CGlyphFreeType
import GlyphGraphics
import GlyphPixels
import GlyphSupport

/// Finds coverage with FreeType, at sub-pixel positions and by the non-zero rule. One serves one thread.
final class Rasterizer {
    /// The most points in one of FreeType's outlines.
    private static let pointLimit = Int(Int16.max)
    /// FreeType gives up on a row in which edges cross some 600 pixels, so wider shapes are drawn in strips.
    private static let stripWidth = 512

    /// FreeType's coordinates count 64ths of a pixel.
    private static let unitsPerPixel = 64
    /// In pixels. A wider stroke would overflow FreeType's coordinates.
    private static let widestStroke = 1e5

    private var library: FT_Library?
    private let cancellation: Cancellation
    /// Set once a shape could not be drawn.
    private(set) var failure: Diagnostic?

    init(cancellation: Cancellation = .never) {
        self.cancellation = cancellation
        check(FT_Init_FreeType(&library))
    }

    deinit { FT_Done_FreeType(library) }

    /// Whether drawing is still of use: nothing has failed, and the work has not been cancelled.
    func mayGoOn() -> Bool {
        if failure == nil, cancellation.isRequested { failure = Cancellation.fault }
        return failure == nil
    }

    func giveUp(because cause: Diagnostic) { failure = failure ?? cause }

    /// - Parameter outline: In the frame's pixels.
    func fill(_ outline: Outline, within limit: Region) -> Coverage {
        let region = Region(outline.bounds).intersection(limit)
        var points: [Point] = []
        var tags: [Int32] = []
        // The index of each contour's last point.
        var ends: [Int] = []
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
                shape.points[index] = Self.vector(point, in: region)
                shape.tags[index] = numericCast(tags[index])
            }
            for (index, end) in ends.enumerated() { shape.contours[index] = numericCast(end) }
        }
    }

    /// Lines of some width, with round joins. One that ends where it starts is closed.
    func stroke(_ lines: [[Point]], width: Double, within limit: Region) -> Coverage {
        let bounds = lines.joined().union(of: Rect.init).outset(by: width / 2)
        let region = Region(bounds).intersection(limit)
        guard !region.isEmpty else { return .empty }
        var coverage = stroke(lines, width: width, over: region)
        for line in lines where Self.isNarrower(line, than: width) {
            coverage.add(fill(Self.discs(along: line, radius: width / 2 - 1), within: region))
        }
        return coverage
    }

    /// Where a stroke is wider than its loop, FreeType turns the inner edge inside out, which leaves a hole.
    private static func isNarrower(_ line: [Point], than width: Double) -> Bool {
        guard width > 2, line.count > 2, line.first == line.last else {
            return false
        }
        let box = line.union(of: Rect.init)
        return min(box.width, box.height) < width
    }

    /// Discs on some points of a loop, which between them cover that hole.
    private static func discs(along line: [Point], radius: Double) -> Outline {
        let discCount = 24
        let disc = Outline(Rect(.zero).outset(by: radius), cornerRadius: radius)
        let centers = stride(from: 0, to: line.count, by: line.count / discCount + 1).map { line[$0] }
        return Outline(centers.flatMap { disc.applying(.translation($0)).steps })
    }

    private func stroke(_ lines: [[Point]], width: Double, over region: Region) -> Coverage {
        var stroker: FT_Stroker?
        guard check(FT_Stroker_New(library, &stroker)) else { return .empty }
        defer { FT_Stroker_Done(stroker) }
        let radius = FT_Fixed(min(width, Self.widestStroke) * Double(Self.unitsPerPixel / 2))
        FT_Stroker_Set(stroker, radius, FT_STROKER_LINECAP_BUTT, FT_STROKER_LINEJOIN_ROUND, 0)
        for line in lines where line.count > 1 { add(line, to: stroker, in: region) }
        var pointCount: FT_UInt = 0
        var contourCount: FT_UInt = 0
        check(FT_Stroker_GetCounts(stroker, &pointCount, &contourCount))
        guard pointCount <= Self.pointLimit else {
            let halves = Self.halves(of: lines)
            var coverage = stroke(halves.first, width: width, over: region)
            coverage.add(stroke(halves.second, width: width, over: region))
            return coverage
        }
        return render(region, pointCount: Int(pointCount), contourCount: Int(contourCount)) { shape in
            // Exporting appends, so the outline must start out empty.
            shape.n_points = 0
            shape.n_contours = 0
            FT_Stroker_Export(stroker, &shape)
        }
    }

    private func add(_ line: [Point], to stroker: FT_Stroker?, in region: Region) {
        var vectors = line.map { Self.vector($0, in: region) }
        let hasLength = vectors.contains { vector in vector.x != vectors[0].x || vector.y != vectors[0].y }
        guard hasLength else { return }
        let isOpen: FT_Bool = line.first == line.last ? 0 : 1
        check(FT_Stroker_BeginSubPath(stroker, &vectors[0], isOpen))
        for index in vectors.indices.dropFirst() { check(FT_Stroker_LineTo(stroker, &vectors[index])) }
        check(FT_Stroker_EndSubPath(stroker))
    }

    /// A single line is cut so that its halves overlap by a piece, and every join is in one of them.
    private static func halves(of lines: [[Point]]) -> (first: [[Point]], second: [[Point]]) {
        guard lines.count == 1 else {
            let middle = lines.count / 2
            return (Array(lines[..<middle]), Array(lines[middle...]))
        }
        let line = lines[0]
        let middle = line.count / 2
        let firstHalf = Array(line[...(middle + 1)])
        var secondHalf = Array(line[middle...])
        // A closed line has a join at its start too.
        if line.first == line.last { secondHalf.append(line[1]) }
        return ([firstHalf], [secondHalf])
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
            bitmap.rows = UInt32(region.rows.count)
            bitmap.pitch = Int32(region.columns.count)
            bitmap.num_grays = 256
            bitmap.pixel_mode = UInt8(FT_PIXEL_MODE_GRAY.rawValue)
            for left in stride(from: 0, to: region.columns.count, by: Self.stripWidth) {
                if left > 0 { FT_Outline_Translate(&shape, -Self.unitsPerPixel * Self.stripWidth, 0) }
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
        if error == FT_Err_Array_Too_Large {
            failure = Diagnostic(
                "a glyph is past the limit of \(Self.pointLimit.grouped) points for a picture",
                hint: "use another font, or an SVG")
        } else {
            failure = Diagnostic("FreeType cannot draw a glyph, and gives error \(error)")
        }
        return false
    }

    /// FreeType measures upward from the bottom left, and refuses coordinates past 2²⁴.
    private static func vector(_ point: Point, in region: Region) -> FT_Vector {
        func fixed(_ value: Double) -> FT_Pos {
            guard value.isFinite else { return 0 }
            return FT_Pos((value * Double(unitsPerPixel)).clamped(to: -1e7...1e7).rounded())
        }
        return FT_Vector(
            x: fixed(point.x - Double(region.columns.lowerBound)),
            y: fixed(Double(region.rows.upperBound) - point.y))
    }
}

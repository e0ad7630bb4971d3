import CGlyphFreeType
import GlyphGraphics
import GlyphPixels
import GlyphSupport

/// Finds coverage with FreeType, at sub-pixel positions and by the non-zero rule. One serves one thread.
final class Rasterizer {
    /// The most points in one of FreeType's outlines.
    static let pointLimit = Int(Int16.max)
    /// FreeType gives up on a row in which edges cross some 600 pixels, so wider shapes are drawn in strips.
    private static let stripWidth = 512
    /// FreeType's coordinates count 64ths of a pixel.
    private static let unitsPerPixel = 64

    private(set) var library: FT_Library?

    init() throws(Diagnostic) { try Self.check(FT_Init_FreeType(&library)) }

    deinit { FT_Done_FreeType(library) }

    /// What any of some shapes covers of an area.
    func fill(_ shapes: [Contours], by toPixels: Transform, in area: Region) throws(Diagnostic) -> Coverage {
        guard let first = shapes.first, !area.isEmpty else { return .empty }
        var coverage = try fill(first, by: toPixels, in: area)
        for shape in shapes.dropFirst() { coverage.add(try fill(shape, by: toPixels, in: area)) }
        return coverage
    }

    private func fill(_ contours: Contours, by toPixels: Transform, in area: Region) throws(Diagnostic)
        -> Coverage
    {
        var coverage = Coverage(area)
        guard !contours.points.isEmpty else { return coverage }
        var shape = FT_Outline()
        try Self.check(
            FT_Outline_New(library, FT_UInt(contours.points.count), FT_Int(contours.ends.count), &shape))
        defer { FT_Outline_Done(library, &shape) }
        // FreeType measures upward from the bottom left. Rounding comes first, so that it is the same for any area.
        let toUnits = Transform.scale(Double(Self.unitsPerPixel), Double(Self.unitsPerPixel)) * toPixels
        let corner = SIMD2(area.columns.lowerBound, area.rows.upperBound) &* Self.unitsPerPixel
        for (index, point) in contours.points.enumerated() {
            let place = toUnits.apply(to: point)
            shape.points[index] = FT_Vector(
                x: Self.coordinate(place.x, from: corner.x), y: -Self.coordinate(place.y, from: corner.y))
            shape.tags[index] = numericCast(contours.tags[index])
        }
        for (index, end) in contours.ends.enumerated() { shape.contours[index] = numericCast(end) }

        var bitmap = FT_Bitmap()
        bitmap.rows = UInt32(area.rows.count)
        bitmap.pitch = Int32(area.columns.count)
        bitmap.num_grays = 256
        bitmap.pixel_mode = UInt8(FT_PIXEL_MODE_GRAY.rawValue)
        for left in stride(from: 0, to: area.columns.count, by: Self.stripWidth) {
            if left > 0 { FT_Outline_Translate(&shape, -Self.unitsPerPixel * Self.stripWidth, 0) }
            bitmap.width = UInt32(min(area.columns.count - left, Self.stripWidth))
            let error = coverage.levels.withUnsafeMutableBufferPointer { levels in
                bitmap.buffer = levels.baseAddress.map { $0 + left }
                return FT_Outline_Get_Bitmap(library, &shape, &bitmap)
            }
            try Self.check(error)
        }
        return coverage
    }

    /// FreeType refuses coordinates past 2²⁴.
    private static func coordinate(_ value: Double, from origin: Int) -> FT_Pos {
        guard abs(value) < 1e15 else { return value > 0 ? 10_000_000 : -10_000_000 }
        let nearest = Int(value < 0 ? value - 0.5 : value + 0.5)
        return min(max(nearest - origin, -10_000_000), 10_000_000)
    }

    static func check(_ error: FT_Error) throws(Diagnostic) {
        guard error != 0 else { return }
        guard error == FT_Err_Array_Too_Large else {
            throw Diagnostic("FreeType cannot draw a glyph, and gives error \(error)")
        }
        throw Diagnostic(
            "a glyph is past the limit of \(pointLimit.grouped) points for a picture",
            hint: "use another font, or an SVG")
    }
}

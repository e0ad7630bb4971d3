import GlyphGraphics
import GlyphPixels

/// A paint, ready to be asked for the colour at a place.
struct Brush: Sendable {
    private static let gradientRampLength = 1024

    /// The colours from a gradient's start to its end; just one for a solid paint.
    private var ramp: [Pixel]
    /// `nil` for a solid paint.
    private var field: GradientField?

    init(_ pixel: Pixel) { ramp = [pixel] }

    init(_ paint: Paint, across box: Rect) {
        switch paint.kind {
        case .solid(let color):
            ramp = [Pixel(color)]
        case .gradient(let gradient):
            let lastIndex = Double(Self.gradientRampLength - 1)
            ramp = (0..<Self.gradientRampLength).map {
                Pixel(gradient.stops.color(at: Double($0) / lastIndex))
            }
            field = GradientField(gradient.geometry(in: box), spread: gradient.spread)
        }
    }

    /// The same brush, with a colour laid over all of its own.
    func tinted(with tint: Pixel) -> Brush {
        var brush = self
        brush.ramp = ramp.map(tint.over)
        return brush
    }

    /// Paints the covered pixels. `toCanvas` says where each lies in the still heading, as a gradient moves with its glyph.
    func paint(_ coverage: Coverage, on surface: inout Surface, opacity: Double, toCanvas: Transform) {
        let strength = UInt32((opacity * 255).rounded())
        guard let field else { return surface.paint(coverage, with: ramp[0].scaled(by: strength)) }
        let map = field.placement * toCanvas * .translation(Point(0.5, 0.5))
        let lastIndex = Double(ramp.count - 1)
        surface.paint(coverage.region) { column, row in
            let level = (coverage[column, row] * strength + 127) / 255
            guard level > 0 else { return .clear }
            let x = map.a * Double(column) + map.c * Double(row) + map.e
            let y = map.b * Double(column) + map.d * Double(row) + map.f
            guard let position = field.position(x: x, y: y) else { return .clear }
            let index = position > 0 ? Int(min(position, 1) * lastIndex + 0.5) : 0
            return ramp[index].scaled(by: level)
        }
    }
}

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

/// Says how far along a gradient each place is.
struct GradientField: Sendable {
    /// A circle that starts at the origin, and moves and grows in step with the position.
    private struct Cone {
        let travel: Point
        let radius: Double
        let growth: Double
    }

    /// From the canvas to the coordinates that ``position(x:y:)`` takes.
    let placement: Transform
    /// `nil` for a linear gradient, whose position is x.
    private let cone: Cone?
    private let spread: Gradient.Spread

    init(_ geometry: GradientGeometry, spread: Gradient.Spread) {
        self.spread = spread
        switch geometry {
        case .line(let start, let end):
            let span = end - start
            let along = span * (1 / max(span.dot(span), 1e-9))
            placement = Transform(a: along.x, c: along.y, e: -start.dot(along))
            cone = nil
        case .circles(let start, let end, let transform):
            placement = .translation(start.center * -1) * (transform.inverse ?? .identity)
            cone = Cone(
                travel: end.center - start.center, radius: start.radius, growth: end.radius - start.radius)
        }
    }

    /// Below 0 and above 1, the gradient has its end colours. `nil` where no circle passes.
    func position(x: Double, y: Double) -> Double? {
        guard let position = cone == nil ? x : lastCircle(throughX: x, y: y) else { return nil }
        return spread == .pad ? position : spread.wrapping(position)
    }

    /// The greatest t for which the place is `radius + t · growth` from `t · travel`.
    private func lastCircle(throughX x: Double, y: Double) -> Double? {
        guard let cone else { return nil }
        func real(_ position: Double) -> Double? {
            position.isFinite && cone.radius + position * cone.growth >= 0 ? position : nil
        }
        // The condition is a·t² − 2b·t + c = 0.
        let a = cone.travel.x * cone.travel.x + cone.travel.y * cone.travel.y - cone.growth * cone.growth
        let b = x * cone.travel.x + y * cone.travel.y + cone.radius * cone.growth
        let c = x * x + y * y - cone.radius * cone.radius
        guard abs(a) > 1e-9 else { return real(c / (2 * b)) }
        let halfGap = (b * b - a * c).squareRoot() / abs(a)
        return real(b / a + halfGap) ?? real(b / a - halfGap)
    }
}

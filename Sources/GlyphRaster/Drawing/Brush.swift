import GlyphGraphics

/// A paint, ready to be asked for the colour at a place.
struct Brush: Sendable {
    /// Colours along the gradient line; just one for a solid paint.
    private let ramp: [Pixel]
    /// Its x is the place on the ramp of a point on the canvas.
    private var placement = Transform.identity

    init(_ pixel: Pixel) { ramp = [pixel] }

    init(_ paint: Paint, across box: Rect) {
        guard case .gradient(let gradient) = paint.kind else {
            if case .solid(let color) = paint.kind { ramp = [Pixel(color)] } else { ramp = [.clear] }
            return
        }
        let last = 1023.0
        let stops = gradient.stops
        ramp = (0...Int(last)).map { index in
            let position = Double(index) / last
            guard let next = stops.firstIndex(where: { $0.position > position }), next > 0 else {
                return Pixel(position < stops[0].position ? stops[0].color : stops[stops.count - 1].color)
            }
            let (a, b) = (stops[next - 1].color.resolved, stops[next].color.resolved)
            let share =
                (position - stops[next - 1].position) / (stops[next].position - stops[next - 1].position)
            return Pixel(a.mixed(with: b, by: share))
        }
        let (start, end) = gradient.line(in: box)
        let along = (end - start) * (last / max((end - start).length * (end - start).length, 1e-9))
        (placement.a, placement.c, placement.e) = (along.x, along.y, -start.x * along.x - start.y * along.y)
    }

    /// Paints the covered pixels. `toCanvas` says where each lies in the still heading, as a gradient moves with its glyph.
    func paint(_ coverage: Coverage, on surface: inout Surface, opacity: Double, toCanvas: Transform) {
        let strength = UInt32((opacity * 255).rounded())
        guard ramp.count > 1 else {
            let color = ramp[0].scaled(by: strength)
            return surface.paint(coverage, with: color)
        }
        let map = placement * toCanvas
        surface.paint(coverage.region) { x, y in
            let place = map.a * (Double(x) + 0.5) + map.c * (Double(y) + 0.5) + map.e + 0.5
            return ramp[place > 0 ? Int(min(place, Double(ramp.count - 1))) : 0].scaled(
                by: (coverage[x, y] * strength + 127) / 255)
        }
    }
}

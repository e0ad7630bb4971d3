import GlyphGraphics

/// A paint, ready to be asked for the colour at a place.
struct Brush: Sendable {
    private static let gradientRampLength = 1024

    /// Colours along the gradient line; just one for a solid paint.
    private let ramp: [Pixel]
    /// Takes a point on the canvas to one whose x is an index into the ramp.
    private var placement = Transform.identity

    init(_ pixel: Pixel) { ramp = [pixel] }

    init(_ paint: Paint, across box: Rect) {
        switch paint.kind {
        case .solid(let color):
            ramp = [Pixel(color)]
        case .gradient(let gradient):
            let lastIndex = Double(Self.gradientRampLength - 1)
            ramp = (0..<Self.gradientRampLength).map { index in
                Self.color(at: Double(index) / lastIndex, among: gradient.stops)
            }
            // A point is projected on to the gradient line.
            let line = gradient.line(in: box)
            let span = line.end - line.start
            let along = span * (lastIndex / max(span.length * span.length, 1e-9))
            placement.a = along.x
            placement.c = along.y
            placement.e = -line.start.x * along.x - line.start.y * along.y
        }
    }

    private static func color(at position: Double, among stops: [Gradient.Stop]) -> Pixel {
        guard let next = stops.firstIndex(where: { $0.position > position }) else {
            return Pixel(stops[stops.count - 1].color)
        }
        guard next > 0 else { return Pixel(stops[0].color) }
        let from = stops[next - 1]
        let to = stops[next]
        let share = (position - from.position) / (to.position - from.position)
        return Pixel(from.color.resolved.mixed(with: to.color.resolved, by: share))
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
            // The halves are for the pixel's centre, and for rounding.
            let place = map.a * (Double(x) + 0.5) + map.c * (Double(y) + 0.5) + map.e + 0.5
            let index = place > 0 ? Int(min(place, Double(ramp.count - 1))) : 0
            let level = (coverage[x, y] * strength + 127) / 255
            return ramp[index].scaled(by: level)
        }
    }
}

import GlyphGraphics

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

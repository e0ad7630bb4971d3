extension Gradient {
    /// The least distance from the first stop to the last, which makes a hard edge of stops at one position.
    private static let shortestExtent = 0.001

    /// A gradient of a colour font, which has a place of its own, and is spread from its first stop to its last.
    ///
    /// - Parameter stops: In rising order, and never empty. Their positions may lie outside 0…1.
    package init(stops: [Stop], spread: Spread, on geometry: GradientGeometry) {
        var stops = stops
        var geometry = geometry
        if case .circles(let start, let end, _) = geometry, end.radius != start.radius {
            // SVG takes an end circle with no radius as a solid colour.
            let isNested = (end.center - start.center).length <= start.radius - end.radius
            if end.radius < start.radius, isNested || end.radius <= 0 {
                geometry = geometry.part(from: 1, to: 0)
                stops = stops.reversed().map { Stop(color: $0.color, position: 1 - $0.position) }
            }
            stops = Self.avoidingNegativeRadii(stops, spread: spread, on: geometry)
        }
        let first = stops[0].position
        let extent = first...max(stops[stops.count - 1].position, first + Self.shortestExtent)
        self.init(
            stops: stops.rescaled(from: extent), layout: .fixed(geometry), extent: extent, spread: spread)
    }

    /// Colours along the x axis, each at its x. They must be in rising order.
    package init(alongX stops: [(x: Double, color: RGBA)]) {
        let start = stops[0].x
        let end = stops[stops.count - 1].x
        self.init(
            stops: stops.map { Stop(color: .rgba($0.color), position: ($0.x - start) / (end - start)) },
            spread: .pad, on: .line(start: Point(start, 0), end: Point(end, 0)))
    }

    /// The same colours, from stops that all lie where the growing circle has a radius.
    private static func avoidingNegativeRadii(_ stops: [Stop], spread: Spread, on geometry: GradientGeometry)
        -> [Stop]
    {
        guard case .circles(let start, let end, _) = geometry, end.radius > start.radius else { return stops }
        let tip = -start.radius / (end.radius - start.radius)
        guard stops[0].position < tip else { return stops }
        guard spread != .pad else { return stops.starting(at: tip) }
        // A reflected gradient repeats after twice its length.
        let period = 2 * max(stops[stops.count - 1].position - stops[0].position, shortestExtent)
        let shift = ((tip - stops[0].position) / period).rounded(.up) * period
        return stops.map { Stop(color: $0.color, position: $0.position + shift) }
    }
}

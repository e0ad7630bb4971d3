import GlyphSupport

/// A linear or radial gradient, resolved to stops that mix correctly in plain, straight-alpha sRGB.
package struct Gradient: Hashable, Sendable {
    package struct Stop: Hashable, Sendable {
        package var color: Color
        /// From 0 at the gradient's start to 1 at its end.
        package var position: Double
    }

    /// What lies beyond the first and the last stop. The raw value is SVG's `spreadMethod`.
    package enum Spread: String, Sendable {
        case pad, reflect
        case repeating = "repeat"

        /// The position within 0…1 that has the same colour.
        package func wrapping(_ position: Double) -> Double {
            switch self {
            case .pad: min(max(position, 0), 1)
            case .repeating: position - position.rounded(.down)
            case .reflect: abs(position - 2 * (position / 2).rounded())
            }
        }
    }

    enum Layout: Hashable, Sendable {
        case linear(LinearLayout)
        case radial(RadialLayout)
        /// Measured from the origin of the box, whatever its size.
        case fixed(GradientGeometry)
    }

    /// In rising order, and never empty.
    package internal(set) var stops: [Stop]
    let layout: Layout
    /// The positions of the layout that the stops cover. They reach beyond 0…1 if stops were given there.
    var extent = 0.0...1.0
    package var spread = Spread.pad

    /// Whether it takes its size from the box that it spans, as a gradient of CSS does.
    package var followsBox: Bool {
        if case .fixed = layout { false } else { true }
    }

    /// Where the first and the last position lie in `box`.
    package func geometry(in box: Rect) -> GradientGeometry {
        let whole =
            switch layout {
            case .linear(let linear): linear.geometry(in: box)
            case .radial(let radial): radial.geometry(in: box)
            case .fixed(let geometry): geometry.applying(.translation(box.origin)) ?? geometry
            }
        return whole.part(from: extent.lowerBound, to: extent.upperBound)
    }
}

extension [Gradient.Stop] {
    /// The colour at a position. Beyond the stops, which must not be empty, it is that of the nearest.
    package func color(at position: Double) -> Color {
        let next = partitionPoint { $0.position > position }
        guard next < count else { return self[count - 1].color }
        guard next > 0 else { return self[0].color }
        let from = self[next - 1]
        let to = self[next]
        let share = (position - from.position) / (to.position - from.position)
        return .rgba(from.color.resolved.mixed(with: to.color.resolved, by: share))
    }

    /// The same colours, with no stop before `position`.
    func starting(at position: Double) -> [Gradient.Stop] {
        guard self[0].position < position else { return self }
        return [Gradient.Stop(color: color(at: position), position: position)]
            + filter { $0.position > position }
    }

    /// The stops, with the ends of `extent` as their positions 0 and 1.
    func rescaled(from extent: ClosedRange<Double>) -> [Gradient.Stop] {
        let length = extent.upperBound - extent.lowerBound
        return map { Gradient.Stop(color: $0.color, position: ($0.position - extent.lowerBound) / length) }
    }
}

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

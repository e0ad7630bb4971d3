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

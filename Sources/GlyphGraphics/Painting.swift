/// The picture of a vector colour glyph, such as an emoji of a COLR font. Its transforms have been applied, so all of it is in px.
package indirect enum Painting: Sendable {
    case shape(Outline, Ink)
    /// From the bottom up.
    case layers([Painting])
    case faded(Painting, opacity: Double)
    case clipped(Painting, to: Outline)
    /// The first shows only where the second is drawn, or if inverted only where it is not.
    case masked(Painting, by: Painting, isInverted: Bool)
    case blended(Painting, over: Painting, BlendMode)

    /// A colour of the font's palette, or the text's colour, with an opacity.
    package struct Tone: Sendable {
        /// `nil` for the text's.
        package let color: RGBA?
        package let opacity: Double

        package init(_ color: RGBA?, opacity: Double = 1) {
            self.color = color
            self.opacity = min(max(opacity, 0), 1)
        }

        /// A text colour that only the page knows cannot be faded here, and keeps its full strength.
        package func resolved(textColor: Color) -> Color {
            guard case .rgba(var rgba) = color.map(Color.rgba) ?? textColor else { return textColor }
            rgba.alpha *= opacity
            return .rgba(rgba)
        }
    }

    /// The stops of a gradient, by COLR's name for them.
    package struct ColorLine: Sendable {
        /// In rising order. A position may lie outside 0…1.
        private let stops: [(position: Double, tone: Tone)]
        package let spread: Gradient.Spread

        /// `nil` if it draws nothing: if there is no stop, or the gradient repeats, and all its stops share one position.
        package init?(stops: [(position: Double, tone: Tone)], spread: Gradient.Spread) {
            guard let first = stops.first else { return nil }
            let hasNoLength = stops.count > 1 && stops.allSatisfy { $0.position == first.position }
            guard spread == .pad || !hasNoLength else { return nil }
            self.stops = stops.sorted { $0.position < $1.position }
            self.spread = spread
        }

        package func stops(textColor: Color) -> [Gradient.Stop] {
            stops.map { Gradient.Stop(color: $0.tone.resolved(textColor: textColor), position: $0.position) }
        }
    }

    /// A gradient that goes round a point.
    package struct Sweep: Sendable {
        /// Maps coordinates that are centred on the sweep to the glyph's.
        package let transform: Transform
        /// The degrees, from the x axis toward the y axis, at which the positions 0 and 1 lie.
        package let start, end: Double

        package init(transform: Transform, start: Double, end: Double) {
            self.transform = transform
            self.start = start
            self.end = end
        }
    }

    package enum Ink: Sendable {
        case solid(Tone)
        case gradient(ColorLine, GradientGeometry)
        case sweep(ColorLine, Sweep)
    }

    package static var empty: Painting { .layers([]) }

    package var bounds: Rect {
        switch self {
        case .shape(let outline, _): outline.bounds
        case .layers(let layers): layers.union(of: \.bounds)
        case .faded(let painting, _), .masked(let painting, _, isInverted: true): painting.bounds
        case .clipped(let painting, let edge): painting.bounds.intersection(edge.bounds)
        case .masked(let painting, let mask, isInverted: false): painting.bounds.intersection(mask.bounds)
        case .blended(let top, let bottom, _): top.bounds.union(bottom.bounds)
        }
    }
}

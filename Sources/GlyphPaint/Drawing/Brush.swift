import GlyphGraphics
import GlyphPixels
import GlyphSupport

/// A paint, ready to be laid on pixels.
enum Brush: Hashable, Sendable {
    case solid(Pixel)
    /// The transform leads from the coordinates of what is painted to those of the fill's box.
    case gradient(GradientRamp, Transform)

    init(_ paint: Paint, across box: Rect) {
        switch paint.kind {
        case .solid(let color): self = .solid(Pixel(color))
        case .gradient(let gradient): self = .gradient(GradientRamp(gradient, across: box), .identity)
        }
    }

    /// The same brush, with a colour laid over all of its own.
    func tinted(with tint: Pixel) -> Brush {
        switch self {
        case .solid(let color): .solid(tint.over(color))
        case .gradient(let ramp, let toBox): .gradient(ramp.tinted(with: tint), toBox)
        }
    }

    /// The same brush, for a shape whose coordinates `toBox` leads from. A gradient moves with its glyph.
    func placed(by toBox: Transform) -> Brush {
        if case .gradient(let ramp, _) = self { .gradient(ramp, toBox) } else { self }
    }

    /// - Parameter toPixels: From the coordinates of what is painted to those of the surface.
    func paint(
        _ coverage: consuming Coverage, on surface: inout Surface, strength: UInt8, toPixels: Transform
    ) {
        switch self {
        case .solid(let color):
            surface.lay(color.scaled(by: UInt32(strength)), through: coverage)
        case .gradient(let ramp, let toBox):
            guard let fromPixels = toPixels.inverse else { return }
            let toField = ramp.field.placement * toBox * fromPixels * .translation(Point(0.5, 0.5))
            coverage.weaken(to: strength)
            surface.lay(through: coverage, areOpaque: ramp.isOpaque) { y, columns, colors in
                ramp.fill(colors, columns: columns, inRow: y, toField: toField)
            }
        }
    }
}

/// The colours of a gradient from its start to its end, and where each lies. One that is used twice is one object.
final class GradientRamp: Sendable, HashableByIdentity {
    private static let length = 1024
    /// Along a line, places in the ramp are whole numbers with this many bits after the point.
    private static let fractionBits = 24

    let field: GradientField
    /// Whether each place has a colour, and an opaque one.
    let isOpaque: Bool
    private let colors: [Pixel]

    convenience init(_ gradient: Gradient, across box: Rect) {
        self.init(
            field: GradientField(gradient.geometry(in: box), spread: gradient.spread),
            colors: (0..<Self.length).map {
                Pixel(gradient.stops.color(at: Double($0) / Double(Self.length - 1)))
            })
    }

    private init(field: GradientField, colors: [Pixel]) {
        self.field = field
        self.colors = colors
        isOpaque = field.isPlainLine && colors.allSatisfy { $0.alpha == 255 }
    }

    func tinted(with tint: Pixel) -> GradientRamp {
        GradientRamp(field: field, colors: colors.map(tint.over))
    }

    /// Writes the colours of some pixels of a row.
    func fill(
        _ output: UnsafeMutablePointer<Pixel>, columns: Range<Int>, inRow y: Int, toField map: Transform
    ) {
        let start = map.apply(to: Point(0, Double(y)))
        // Past this, a place could overflow.
        let isModest =
            abs(start.x) + abs(map.a) * Double(max(-columns.lowerBound, columns.upperBound, 1)) < 1e8
        if field.isPlainLine, isModest { return fill(output, columns: columns, from: start.x, by: map.a) }
        let lastIndex = Double(Self.length - 1)
        for (offset, column) in columns.enumerated() {
            let position = field.position(
                x: start.x + map.a * Double(column), y: start.y + map.b * Double(column))
            output[offset] = position.map { colors[$0 > 0 ? Int(min($0, 1) * lastIndex + 0.5) : 0] } ?? .clear
        }
    }

    /// - Parameters:
    ///   - start: The position of column 0. Counting from there gives a pixel one colour, whatever is drawn with it.
    ///   - step: From each column to the next.
    private func fill(
        _ output: UnsafeMutablePointer<Pixel>, columns: Range<Int>, from start: Double, by step: Double
    ) {
        let lastIndex = Self.length - 1
        let unit = 1 << Self.fractionBits
        let step = Int(step * Double(lastIndex * unit))
        let place = Int(start * Double(lastIndex * unit)) + unit / 2 + step * columns.lowerBound
        colors.withUnsafeBufferPointer { colors in
            func color(at place: Int) -> Pixel { colors[min(max(place >> Self.fractionBits, 0), lastIndex)] }
            guard step != 0 else { return output.update(repeating: color(at: place), count: columns.count) }
            // Most rows lie within the ramp from end to end, and need no check for each pixel.
            let places = 0..<Self.length * unit
            if places.contains(place), places.contains(place + step * (columns.count - 1)) {
                for offset in 0..<columns.count {
                    output[offset] = colors[(place &+ step &* offset) &>> Self.fractionBits]
                }
            } else {
                for offset in 0..<columns.count { output[offset] = color(at: place &+ step &* offset) }
            }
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

    /// Whether the position is x itself, everywhere.
    var isPlainLine: Bool { cone == nil && spread == .pad }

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

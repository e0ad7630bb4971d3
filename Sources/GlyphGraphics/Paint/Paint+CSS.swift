import GlyphSupport

extension Paint {
    /// The paint as a CSS image, which is a gradient even if it has one colour.
    ///
    /// - Parameter spell: Writes each colour.
    package func cssImage(spelling spell: (Color) -> String = { $0.css }) -> String {
        guard case .gradient(let gradient) = kind, let opening = gradient.layout.cssOpening else {
            return "linear-gradient(\(spell(typicalColor)) 0 0)"
        }
        let length = gradient.extent.upperBound - gradient.extent.lowerBound
        let stops = gradient.stops.map { stop in
            "\(spell(stop.color)) \(percentage(gradient.extent.lowerBound + stop.position * length))"
        }
        return "\(opening),\(stops.joined(separator: ",")))"
    }
}

private func percentage(_ share: Double) -> String {
    (share * 100).decimal(places: 2, leadingZero: false) + "%"
}

extension Gradient.Layout {
    /// All that comes before the stops; `nil` for a gradient that does not follow its box.
    fileprivate var cssOpening: String? {
        switch self {
        case .linear(.degrees(let degrees)):
            return "linear-gradient(\(degrees.decimal(places: 2))deg"
        case .linear(.corner(let x, let y)):
            let side = x < 0 ? "left" : "right"
            let end = y < 0 ? "top" : "bottom"
            return "linear-gradient(to \(side) \(end)"
        case .radial(let radial):
            return "radial-gradient(\(radial.cssShape) at \(radial.centerX.css) \(radial.centerY.css)"
        case .fixed:
            return nil
        }
    }
}

extension RadialLayout {
    fileprivate var cssShape: String {
        switch size {
        case .reaching(let reach): (isCircle ? "circle " : "") + reach.rawValue
        case .radii(let across, _) where isCircle: across.pixels.decimal(places: 2) + "px"
        case .radii(let across, let down): "\(across.css) \(down.css)"
        }
    }
}

extension RadialLayout.Length {
    fileprivate var css: String {
        pixels == 0 ? percentage(share) : "calc(\(percentage(share)) + \(pixels.decimal(places: 2))px)"
    }
}

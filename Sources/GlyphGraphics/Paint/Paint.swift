import GlyphPlatform
import GlyphSupport

/// A colour or a gradient.
public struct Paint: Hashable, Sendable {
    package indirect enum Kind: Hashable, Sendable {
        case solid(Color)
        case gradient(Gradient)
    }

    package let kind: Kind

    package init(_ kind: Kind) { self.kind = kind }

    package init(_ color: RGBA) { kind = .solid(.rgba(color)) }

    /// Reads any CSS colour, `currentColor`, `var(…)`, `linear-gradient(…)` or `radial-gradient(…)`.
    public init(css text: String) throws(Diagnostic) {
        if let function = CSSFunction(text.trimmed), function.name.lowercased().hasSuffix("gradient") {
            kind = .gradient(try Gradient(function))
        } else {
            kind = .solid(try Color(css: text))
        }
    }

    /// The sRGB colour 0xRRGGBB. Higher bits are ignored, so give any alpha as `opacity`.
    public init(hex: Int, opacity: Double = 1) { kind = .solid(.rgba(RGBA(hex: hex, alpha: opacity))) }

    /// The colour of the text around an inline heading.
    public static let currentColor = Paint(.solid(.current))
    /// No colour.
    public static let clear = Paint(hex: 0, opacity: 0)

    /// One colour that stands for the paint, where a gradient cannot be used.
    package var typicalColor: Color {
        switch kind {
        case .solid(let color): color
        case .gradient(let gradient): gradient.stops[gradient.stops.count / 2].color
        }
    }

    /// Its one colour, or those of its stops.
    package var colors: [Color] {
        switch kind {
        case .solid(let color): [color]
        case .gradient(let gradient): gradient.stops.map(\.color)
        }
    }

    package var isGradient: Bool {
        if case .gradient = kind { true } else { false }
    }

    /// Whether nothing shows through any part of it. The colour of the page is taken to be so.
    package var isOpaque: Bool {
        switch kind {
        case .solid(let color): color.resolved.alpha >= 1
        case .gradient(let gradient): gradient.stops.allSatisfy { $0.color.resolved.alpha >= 1 }
        }
    }

    /// Black, with this paint's alpha.
    package var blackened: Paint { recolored { RGBA(hex: 0, alpha: $0.alpha) } }

    /// What shows where the paint lies on an opaque colour.
    package func laid(on ground: RGBA) -> Paint { isOpaque ? self : recolored { $0.laid(on: ground) } }

    private func recolored(_ change: (RGBA) -> RGBA) -> Paint {
        switch kind {
        case .solid(let color):
            return Paint(change(color.resolved))
        case .gradient(var gradient):
            gradient.stops = gradient.stops.map {
                Gradient.Stop(color: .rgba(change($0.color.resolved)), position: $0.position)
            }
            return Paint(.gradient(gradient))
        }
    }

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

// The lights that suit text of some paint.
extension Paint {
    /// For grey and black, and for the page's colour, which would give a shadow and no light.
    private static let amber = RGBA(hex: 0xFFBE3D)
    /// The shade beside a band of light on white and grey letters, and on those whose colour only the page knows.
    private static let coolShade = RGBA(hex: 0x5B6CB8, alpha: 0.3)
    /// A colour whose channels are within this of each other is a grey.
    private static let greyRange = 0.2
    private static let whitening = 0.3
    /// No light is brighter than text of this luminance, so that gets its own colour, at less strength.
    private static let paleLuminance = 0.45
    private static let paleStrength = 0.6

    /// The colour of a halo: a brighter kin of the text's, against which the letters still stand out.
    package var haloLight: RGBA {
        let own = typicalColor.resolved
        guard own.alpha > 0 else { return Self.amber }
        guard own.luminance < Self.paleLuminance else { return own.withAlpha(Self.paleStrength) }
        let brightest = max(own.red, own.green, own.blue)
        guard brightest - min(own.red, own.green, own.blue) >= Self.greyRange else { return Self.amber }
        // As bright as its hue can be, and then screened with itself.
        func lit(_ channel: Double) -> Double { 1 - (1 - channel / brightest) * (1 - channel / brightest) }
        let vivid = RGBA(red: lit(own.red), green: lit(own.green), blue: lit(own.blue))
        return vivid.mixed(with: RGBA(hex: 0xFFFFFF), by: Self.whitening)
    }

    /// The colours across a band of light on the text, from -1 at one of its edges to 1 at the other.
    package func band(of light: RGBA) -> [(place: Double, color: RGBA)] {
        let half: [(place: Double, color: RGBA)] = [
            (-1, shade.withAlpha(0)), (-0.62, shade), (-0.4, shade.withAlpha(0)),
            (-0.4, light.withAlpha(0)), (-0.06, light),
        ]
        return half + half.reversed().map { (-$0.place, $0.color) }
    }

    /// It lies on each side of a band's light, and is what shows on pale letters. A deeper tone of their own colour
    /// keeps them from looking stained.
    private var shade: RGBA {
        let own = typicalColor.resolved
        let brightest = max(own.red, own.green, own.blue)
        guard brightest - min(own.red, own.green, own.blue) > Self.greyRange else { return Self.coolShade }
        func deepened(_ channel: Double) -> Double { 0.85 * brightest * pow(channel / brightest, 4) }
        return RGBA(red: deepened(own.red), green: deepened(own.green), blue: deepened(own.blue), alpha: 0.4)
    }

    /// One paint that is this on a light page, and another on a dark one.
    ///
    /// CSS can choose only between colours. So of two gradients, the dark one takes the shape of the light one.
    package func followingPage(dark: Paint) -> Paint {
        guard var gradient = self.gradient ?? dark.gradient else {
            return Paint(.solid(.byScheme(light: typicalColor, dark: dark.typicalColor)))
        }
        var all: [(position: Double, light: Color?, dark: Color?)] =
            self.gradient?.stops.map { ($0.position, $0.color, nil) } ?? []
        for stop in dark.gradient?.stops ?? [] {
            if let twin = all.firstIndex(where: { $0.position == stop.position && $0.dark == nil }) {
                all[twin].dark = stop.color
            } else {
                all.append((stop.position, nil, stop.color))
            }
        }
        gradient.stops = all.sorted { $0.position < $1.position }.map { stop in
            let color = Color.byScheme(
                light: stop.light ?? color(at: stop.position),
                dark: stop.dark ?? dark.color(at: stop.position))
            return Gradient.Stop(color: color, position: stop.position)
        }
        return Paint(.gradient(gradient))
    }

    private var gradient: Gradient? {
        if case .gradient(let gradient) = kind { gradient } else { nil }
    }

    private func color(at position: Double) -> Color { gradient?.stops.color(at: position) ?? typicalColor }
}

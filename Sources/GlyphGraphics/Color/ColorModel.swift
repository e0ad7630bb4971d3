import GlyphPlatform
import GlyphSupport

/// One of CSS's colour functions: how it spells its three channels, and what they are in sRGB.
struct ColorModel {
    typealias Triple = (Double, Double, Double)

    enum Channel {
        /// A number, or a percentage of `full`.
        case number(full: Double)
        case hue

        func value(of text: String) -> Double? {
            if text == "none" { return 0 }
            guard case .number(let full) = self else { return CSSFunction.degrees(text) }
            return CSSFunction.fraction(text).map { $0 * full } ?? Double(decimal: text)
        }
    }

    let channels: [Channel]
    let toSRGB: (Triple) -> Triple

    /// The model of a function such as `hsl`, or of a space such as `color display-p3`.
    init?(named name: String) {
        let (one, hundred) = (Channel.number(full: 1), Channel.number(full: 100))
        switch name {
        case "rgb", "rgba":
            channels = Array(repeating: .number(full: 255), count: 3)
            toSRGB = { Self.map($0) { $0 / 255 } }
        case "hsl", "hsla":
            channels = [.hue, hundred, hundred]
            toSRGB = { Self.hsl($0.0, ($0.1 / 100).clamped(to: 0...1), ($0.2 / 100).clamped(to: 0...1)) }
        case "hwb":
            channels = [.hue, hundred, hundred]
            toSRGB = { hwb in
                let total = max(100, hwb.1 + hwb.2)
                return Self.map(Self.hsl(hwb.0, 1, 0.5)) {
                    $0 * (1 - (hwb.1 + hwb.2) / total) + hwb.1 / total
                }
            }
        case "lab": (channels, toSRGB) = ([hundred, .number(full: 125), .number(full: 125)], Self.lab)
        case "lch":
            (channels, toSRGB) = ([hundred, .number(full: 150), .hue], { Self.lab(Self.cartesian($0)) })
        case "oklab": (channels, toSRGB) = ([one, .number(full: 0.4), .number(full: 0.4)], Self.oklab)
        case "oklch":
            (channels, toSRGB) = ([one, .number(full: 0.4), .hue], { Self.oklab(Self.cartesian($0)) })
        default:
            guard let convert = Self.space(named: name) else { return nil }
            (channels, toSRGB) = ([one, one, one], convert)
        }
    }

    private static func space(named name: String) -> ((Triple) -> Triple)? {
        func rgb(_ linearise: @escaping (Double) -> Double, _ rows: Triple...) -> (Triple) -> Triple {
            { encode(multiply(rows[0], rows[1], rows[2], by: map($0) { copysign(linearise(abs($0)), $0) })) }
        }
        switch name {
        case "color srgb": return { $0 }
        case "color srgb-linear": return encode
        case "color xyz-d50": return xyzD50
        case "color xyz", "color xyz-d65":
            return rgb(
                { $0 }, (3.240970, -1.537383, -0.498611), (-0.969244, 1.875968, 0.041555),
                (0.055630, -0.203977, 1.056972))
        case "color display-p3":
            return rgb(
                RGBA.linearLight,
                (1.224940, -0.224940, 0), (-0.042057, 1.042057, 0), (-0.019638, -0.078636, 1.098274))
        case "color a98-rgb":
            return rgb(
                { pow($0, 563 / 256) }, (1.398356, -0.398356, 0), (0, 1, 0), (0, -0.042929, 1.042929))
        case "color prophoto-rgb":
            return rgb(
                { $0 < 1 / 32 ? $0 / 16 : pow($0, 1.8) }, (2.034381, -0.727636, -0.306745),
                (-0.228826, 1.231743, -0.002917), (-0.008559, -0.153267, 1.161826))
        case "color rec2020":
            return rgb(
                { $0 < 0.081243 ? $0 / 4.5 : pow(($0 + 0.099297) / 1.099297, 1 / 0.45) },
                (1.660491, -0.587641, -0.072850), (-0.124550, 1.132900, -0.008349),
                (-0.018151, -0.100579, 1.118730))
        default: return nil
        }
    }

    private static func hsl(_ hue: Double, _ saturation: Double, _ lightness: Double) -> Triple {
        let halfChroma = saturation * min(lightness, 1 - lightness)
        return map((0, 120, 240)) { primary in
            let distance = abs(remainder(hue - primary, 360))
            return lightness + halfChroma * ((90 - distance) / 30).clamped(to: -1...1)
        }
    }

    private static func lab(_ lab: Triple) -> Triple {
        let y = (lab.0.clamped(to: 0...100) + 16) / 116
        let relative = map((y + lab.1 / 500, y, y - lab.2 / 200)) {
            $0 > 6 / 29 ? $0 * $0 * $0 : (116 * $0 - 16) * 27 / 24389
        }
        return xyzD50((relative.0 * 0.964296, relative.1, relative.2 * 0.825105))
    }

    private static func xyzD50(_ xyz: Triple) -> Triple {
        encode(
            multiply(
                (3.134136, -1.617386, -0.490662), (-0.978795, 1.916254, 0.033443),
                (0.071955, -0.228977, 1.405386), by: xyz))
    }

    private static func oklab(_ lab: Triple) -> Triple {
        let cones = multiply(
            (1, 0.3963377774, 0.2158037573), (1, -0.1055613458, -0.0638541728),
            (1, -0.0894841775, -1.2914855480), by: (lab.0.clamped(to: 0...1), lab.1, lab.2))
        return encode(
            multiply(
                (4.0767416621, -3.3077115913, 0.2309699292), (-1.2684380046, 2.6097574011, -0.3413193965),
                (-0.0041960863, -0.7034186147, 1.7076147010), by: map(cones) { $0 * $0 * $0 }))
    }

    private static func cartesian(_ polar: Triple) -> Triple {
        let (chroma, angle) = (max(polar.1, 0), polar.2 * .pi / 180)
        return (polar.0, chroma * cos(angle), chroma * sin(angle))
    }

    /// Linear light to sRGB's transfer curve.
    private static func encode(_ linear: Triple) -> Triple {
        map(linear) { $0 <= 0.0031308 ? 12.92 * $0 : 1.055 * pow($0, 1 / 2.4) - 0.055 }
    }

    private static func multiply(_ first: Triple, _ second: Triple, _ third: Triple, by v: Triple) -> Triple {
        func dot(_ row: Triple) -> Double { row.0 * v.0 + row.1 * v.1 + row.2 * v.2 }
        return (dot(first), dot(second), dot(third))
    }

    private static func map(_ triple: Triple, _ transform: (Double) -> Double) -> Triple {
        (transform(triple.0), transform(triple.1), transform(triple.2))
    }
}

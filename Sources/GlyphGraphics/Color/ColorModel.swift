import GlyphPlatform
import GlyphSupport

/// One of CSS's colour functions: how it spells its three channels, and what they are in sRGB.
struct ColorModel {
    typealias Conversion = (ColorCoordinates) -> ColorCoordinates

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
    /// The result may lie outside 0…1.
    let toSRGB: Conversion

    /// The model of a function such as `hsl`, or of a space such as `color display-p3`.
    init?(named name: String) {
        switch name {
        case "rgb", "rgba":
            channels = Array(repeating: .number(full: 255), count: 3)
            toSRGB = { color in color.map { $0 / 255 } }
        case "hsl", "hsla":
            channels = [.hue, .number(full: 100), .number(full: 100)]
            toSRGB = Self.fromHSL
        case "hwb":
            channels = [.hue, .number(full: 100), .number(full: 100)]
            toSRGB = Self.fromHWB
        case "lab":
            channels = [.number(full: 100), .number(full: 125), .number(full: 125)]
            toSRGB = Self.fromLab
        case "lch":
            channels = [.number(full: 100), .number(full: 150), .hue]
            toSRGB = { Self.fromLab(Self.cartesian($0)) }
        case "oklab":
            channels = [.number(full: 1), .number(full: 0.4), .number(full: 0.4)]
            toSRGB = Self.fromOklab
        case "oklch":
            channels = [.number(full: 1), .number(full: 0.4), .hue]
            toSRGB = { Self.fromOklab(Self.cartesian($0)) }
        default:
            guard let conversion = Self.conversion(fromSpace: name) else { return nil }
            channels = Array(repeating: .number(full: 1), count: 3)
            toSRGB = conversion
        }
    }

    /// The transfer curves are those of CSS Color Level 4.
    private static func conversion(fromSpace name: String) -> Conversion? {
        switch name {
        case "color srgb":
            return { $0 }
        case "color srgb-linear":
            return fromLinearLight
        case "color xyz-d50":
            return fromXYZD50
        case "color xyz", "color xyz-d65":
            return { fromLinearLight(ColorMatrix.xyzD65ToSRGB.apply(to: $0)) }
        case "color display-p3":
            return conversion(through: .displayP3ToSRGB, linearLight: RGBA.linearLight)
        case "color a98-rgb":
            return conversion(through: .a98ToSRGB) { channel in pow(channel, 563 / 256) }
        case "color prophoto-rgb":
            return conversion(through: .proPhotoToSRGB) { channel in
                channel < 1 / 32 ? channel / 16 : pow(channel, 1.8)
            }
        case "color rec2020":
            return conversion(through: .rec2020ToSRGB) { channel in
                channel < 0.081243 ? channel / 4.5 : pow((channel + 0.099297) / 1.099297, 1 / 0.45)
            }
        default:
            return nil
        }
    }

    /// - Parameter linearLight: Undoes the space's transfer curve. It is mirrored for negative channels.
    private static func conversion(through matrix: ColorMatrix, linearLight: @escaping (Double) -> Double)
        -> Conversion
    {
        { color in
            let linear = color.map { channel in copysign(linearLight(abs(channel)), channel) }
            return fromLinearLight(matrix.apply(to: linear))
        }
    }

    private static func fromHSL(_ color: ColorCoordinates) -> ColorCoordinates {
        let saturation = (color.y / 100).clamped(to: 0...1)
        let lightness = (color.z / 100).clamped(to: 0...1)
        return srgb(hue: color.x, saturation: saturation, lightness: lightness)
    }

    private static func fromHWB(_ color: ColorCoordinates) -> ColorCoordinates {
        let whiteness = color.y
        let blackness = color.z
        // If the two come to more than 100%, they are scaled down, and the colour is a grey.
        let total = max(100, whiteness + blackness)
        let pureHue = srgb(hue: color.x, saturation: 1, lightness: 0.5)
        return pureHue.map { channel in channel * (1 - (whiteness + blackness) / total) + whiteness / total }
    }

    private static func srgb(hue: Double, saturation: Double, lightness: Double) -> ColorCoordinates {
        let halfChroma = saturation * min(lightness, 1 - lightness)
        let primaryHues = ColorCoordinates(0, 120, 240)
        return primaryHues.map { primary in
            // A channel is at its highest within 60° of its own hue, and at its lowest beyond 120°.
            let distance = abs(remainder(hue - primary, 360))
            return lightness + halfChroma * ((90 - distance) / 30).clamped(to: -1...1)
        }
    }

    /// CIE Lab, by the inverse of the standard's formula.
    private static func fromLab(_ color: ColorCoordinates) -> ColorCoordinates {
        let luminanceRoot = (color.x.clamped(to: 0...100) + 16) / 116
        let roots = ColorCoordinates(
            luminanceRoot + color.y / 500, luminanceRoot, luminanceRoot - color.z / 200)
        let relative = roots.map { (root: Double) -> Double in
            if root > 6 / 29 { return root * root * root }
            return (116 * root - 16) * 27 / 24389
        }
        let d50White = ColorCoordinates(0.964296, 1, 0.825105)
        return fromXYZD50(ColorCoordinates(relative.x * d50White.x, relative.y, relative.z * d50White.z))
    }

    private static func fromXYZD50(_ color: ColorCoordinates) -> ColorCoordinates {
        fromLinearLight(ColorMatrix.xyzD50ToSRGB.apply(to: color))
    }

    private static func fromOklab(_ color: ColorCoordinates) -> ColorCoordinates {
        let clamped = ColorCoordinates(color.x.clamped(to: 0...1), color.y, color.z)
        let cones = ColorMatrix.oklabToConeRoots.apply(to: clamped).map { root in root * root * root }
        return fromLinearLight(ColorMatrix.conesToSRGB.apply(to: cones))
    }

    /// Lightness, chroma and hue as lightness, a and b.
    private static func cartesian(_ polar: ColorCoordinates) -> ColorCoordinates {
        let chroma = max(polar.y, 0)
        let angle = polar.z * .pi / 180
        return ColorCoordinates(polar.x, chroma * cos(angle), chroma * sin(angle))
    }

    /// Applies sRGB's transfer curve.
    private static func fromLinearLight(_ color: ColorCoordinates) -> ColorCoordinates {
        color.map { channel in channel <= 0.0031308 ? 12.92 * channel : 1.055 * pow(channel, 1 / 2.4) - 0.055
        }
    }
}

/// A colour's three numbers, in the order in which its space lists them.
struct ColorCoordinates {
    let x, y, z: Double

    init(_ x: Double, _ y: Double, _ z: Double) {
        self.x = x
        self.y = y
        self.z = z
    }

    func map(_ transform: (Double) -> Double) -> ColorCoordinates {
        ColorCoordinates(transform(x), transform(y), transform(z))
    }
}

/// A linear map from one colour space to another. Here "sRGB" is linear light, before its transfer curve.
struct ColorMatrix {
    /// Three rows of three numbers.
    private let rows: [[Double]]

    private init(_ rows: [Double]...) { self.rows = rows }

    func apply(to color: ColorCoordinates) -> ColorCoordinates {
        func dot(_ row: [Double]) -> Double { row[0] * color.x + row[1] * color.y + row[2] * color.z }
        return ColorCoordinates(dot(rows[0]), dot(rows[1]), dot(rows[2]))
    }

    static let xyzD65ToSRGB = ColorMatrix(
        [3.240970, -1.537383, -0.498611],
        [-0.969244, 1.875968, 0.041555],
        [0.055630, -0.203977, 1.056972])

    static let xyzD50ToSRGB = ColorMatrix(
        [3.134136, -1.617386, -0.490662],
        [-0.978795, 1.916254, 0.033443],
        [0.071955, -0.228977, 1.405386])

    static let displayP3ToSRGB = ColorMatrix(
        [1.224940, -0.224940, 0],
        [-0.042057, 1.042057, 0],
        [-0.019638, -0.078636, 1.098274])

    static let a98ToSRGB = ColorMatrix(
        [1.398356, -0.398356, 0],
        [0, 1, 0],
        [0, -0.042929, 1.042929])

    static let proPhotoToSRGB = ColorMatrix(
        [2.034381, -0.727636, -0.306745],
        [-0.228826, 1.231743, -0.002917],
        [-0.008559, -0.153267, 1.161826])

    static let rec2020ToSRGB = ColorMatrix(
        [1.660491, -0.587641, -0.072850],
        [-0.124550, 1.132900, -0.008349],
        [-0.018151, -0.100579, 1.118730])

    /// Gives the cube roots of the responses of the eye's three kinds of cone.
    static let oklabToConeRoots = ColorMatrix(
        [1, 0.3963377774, 0.2158037573],
        [1, -0.1055613458, -0.0638541728],
        [1, -0.0894841775, -1.2914855480])

    static let conesToSRGB = ColorMatrix(
        [4.0767416621, -3.3077115913, 0.2309699292],
        [-1.2684380046, 2.6097574011, -0.3413193965],
        [-0.0041960863, -0.7034186147, 1.7076147010])
}

import GlyphPlatform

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
}

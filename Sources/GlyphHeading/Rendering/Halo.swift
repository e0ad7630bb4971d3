import GlyphGraphics
import GlyphScene

/// The light around glowing letters: their edges as a wide line, blurred.
enum Halo {
    /// The width of the line, for each px of the blur's σ.
    private static let lineWidth = 1.0
    /// For grey and black, and for the page's colour, which would give a shadow and no light.
    private static let amber = RGBA(hex: 0xFFBE3D)
    /// A colour whose channels are within this of each other is a grey.
    private static let greyRange = 0.2
    private static let whitening = 0.3
    /// No light is brighter than text of this luminance, so that gets its own colour, at less strength.
    private static let paleLuminance = 0.45
    private static let paleStrength = 0.6

    /// A node with no content, which draws the glyphs put within it as a halo.
    ///
    /// - Parameter color: `nil` for one that suits the text's fill.
    static func node(sigma: Double, color: RGBA?, around fill: Fill) -> Node {
        var node = Node(.group([]))
        node.blur = sigma
        node.pen = Pen(width: sigma * lineWidth, dashLength: nil)
        if let color {
            node.fill = Fill(Paint(.solid(.rgba(color))), across: Rect(.zero))
        } else {
            node.fill = Fill(
                light(around: fill.light), dark: fill.dark.map(light(around:)), across: Rect(.zero))
        }
        return node
    }

    /// A brighter kin of the text's colour, against which the letters still stand out.
    private static func light(around paint: Paint) -> Paint {
        Paint(.solid(.rgba(brightened(paint.typicalColor))))
    }

    private static func brightened(_ color: Color) -> RGBA {
        guard case .rgba(let own) = color, own.alpha > 0 else { return amber }
        let brightest = max(own.red, own.green, own.blue)
        guard own.luminance < paleLuminance else { return own.withAlpha(paleStrength) }
        guard brightest - min(own.red, own.green, own.blue) >= greyRange else { return amber }
        // As bright as its hue can be, and then screened with itself.
        func lit(_ channel: Double) -> Double { 1 - (1 - channel / brightest) * (1 - channel / brightest) }
        let vivid = RGBA(red: lit(own.red), green: lit(own.green), blue: lit(own.blue))
        return vivid.mixed(with: RGBA(hex: 0xFFFFFF), by: whitening)
    }
}

import GlyphSupport

/// An sRGB colour with alpha, the colour of the surrounding text, or one that the page has in a custom property.
package enum Color: Hashable, Sendable {
    case rgba(RGBA)
    case current
    /// The name has its two hyphens.
    indirect case variable(String, fallback: Color?)
    /// One or the other, as the page's own `color-scheme` says.
    indirect case byScheme(light: Color, dark: Color)

    /// The shortest CSS spelling that every SVG renderer reads.
    package var css: String {
        switch self {
        case .rgba(let color): Self.css(of: color)
        case .current: "currentColor"
        case .variable(let name, let fallback): "var(\(name)\(fallback.map { "," + $0.css } ?? ""))"
        case .byScheme(let light, let dark): "light-dark(\(light.css),\(dark.css))"
        }
    }

    private static func css(of color: RGBA) -> String {
        let bytes = [color.red, color.green, color.blue].map { Int(($0 * 255).rounded()) }
        guard color.alpha >= 1 else {
            let channels = bytes.map(String.init) + [color.alpha.decimal(places: 3, leadingZero: false)]
            return "rgba(\(channels.joined(separator: ",")))"
        }
        // A multiple of 0x11 has two equal digits, of which the short form keeps one.
        let digitCount = bytes.allSatisfy { $0.isMultiple(of: 0x11) } ? 1 : 2
        let digits = bytes.map { byte in String(("0" + String(byte, radix: 16)).suffix(digitCount)) }
        return "#" + digits.joined()
    }

    /// The colour where there is no page, as in a picture: `currentColor` is black, and a variable is its fallback.
    package var resolved: RGBA {
        switch self {
        case .rgba(let color): color
        case .current: RGBA(hex: 0)
        case .variable(_, let fallback): (fallback ?? .current).resolved
        case .byScheme(let light, _): light.resolved
        }
    }

    /// The name of the variable that the colour is, if no fallback stands in for that where there is no page.
    package var variableWithNoFallback: String? {
        guard case .variable(let name, let fallback) = self else { return nil }
        guard let fallback else { return name }
        return fallback.variableWithNoFallback
    }
}

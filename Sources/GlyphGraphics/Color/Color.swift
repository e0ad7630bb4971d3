import GlyphSupport

/// An sRGB colour with alpha, or the colour of the surrounding text.
package enum Color: Hashable, Sendable {
    case rgba(RGBA)
    case current

    /// The shortest CSS spelling that every SVG renderer reads.
    package var css: String {
        guard case .rgba(let color) = self else { return "currentColor" }
        let bytes = [color.red, color.green, color.blue].map { Int(($0 * 255).rounded()) }
        guard color.alpha >= 1 else {
            let channels = bytes.map(String.init) + [color.alpha.decimal(places: 3, leadingZero: false)]
            return "rgba(\(channels.joined(separator: ",")))"
        }
        // A multiple of 0x11 has two equal digits, of which the short form keeps one.
        let digitCount = bytes.allSatisfy { $0.isMultiple(of: 0x11) } ? 1 : 2
        let digits = bytes.map { byte in ("0" + String(byte, radix: 16)).suffix(digitCount) }
        return "#" + digits.joined()
    }

    /// The colour where there is no surrounding text, as in a picture: `currentColor` is black.
    package var resolved: RGBA { if case .rgba(let color) = self { color } else { RGBA(hex: 0) } }
}

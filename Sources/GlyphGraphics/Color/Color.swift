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
        let length = bytes.allSatisfy { $0 % 17 == 0 } ? 1 : 2
        return "#" + bytes.map { String(256 + $0, radix: 16).suffix(length) }.joined()
    }
}

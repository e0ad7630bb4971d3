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

/// sRGB channels and straight alpha, each in 0…1.
package struct RGBA: Hashable, Sendable {
    package var red, green, blue, alpha: Double

    package init(red: Double, green: Double, blue: Double, alpha: Double = 1) {
        func unit(_ value: Double) -> Double { value.isNaN ? 0 : value.clamped(to: 0...1) }
        (self.red, self.green, self.blue, self.alpha) = (unit(red), unit(green), unit(blue), unit(alpha))
    }

    /// The colour 0xRRGGBB.
    package init(hex: Int, alpha: Double = 1) {
        self.init(
            red: Double(hex >> 16 & 255) / 255, green: Double(hex >> 8 & 255) / 255,
            blue: Double(hex & 255) / 255, alpha: alpha)
    }
}

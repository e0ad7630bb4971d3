import GlyphPlatform
import GlyphSupport

/// sRGB channels and straight alpha, each in 0…1.
package struct RGBA: Hashable, Sendable {
    package var red, green, blue, alpha: Double

    package init(red: Double, green: Double, blue: Double, alpha: Double = 1) {
        func clamped(_ value: Double) -> Double { value.isNaN ? 0 : value.clamped(to: 0...1) }
        self.red = clamped(red)
        self.green = clamped(green)
        self.blue = clamped(blue)
        self.alpha = clamped(alpha)
    }

    /// The colour 0xRRGGBB.
    package init(hex: Int, alpha: Double = 1) {
        func channel(shift: Int) -> Double { Double((hex >> shift) & 0xFF) / 255 }
        self.init(red: channel(shift: 16), green: channel(shift: 8), blue: channel(shift: 0), alpha: alpha)
    }

    package static let clear = RGBA(hex: 0, alpha: 0)

    package func withAlpha(_ alpha: Double) -> RGBA { RGBA(red: red, green: green, blue: blue, alpha: alpha) }

    /// WCAG's relative luminance, whatever the alpha.
    package var luminance: Double {
        0.2126 * Self.linearLight(red) + 0.7152 * Self.linearLight(green) + 0.0722 * Self.linearLight(blue)
    }

    /// WCAG's contrast ratio, from 1 to 21, whatever the alphas.
    package func contrast(with other: RGBA) -> Double {
        (max(luminance, other.luminance) + 0.05) / (min(luminance, other.luminance) + 0.05)
    }

    /// What shows where the colour lies on an opaque one.
    package func laid(on ground: RGBA) -> RGBA { ground.mixed(with: self, by: alpha).withAlpha(1) }

    /// The colour `share` of the way to `other`, in each straight channel.
    package func mixed(with other: RGBA, by share: Double) -> RGBA {
        func mix(_ mine: Double, _ theirs: Double) -> Double { mine + (theirs - mine) * share }
        return RGBA(
            red: mix(red, other.red), green: mix(green, other.green), blue: mix(blue, other.blue),
            alpha: mix(alpha, other.alpha))
    }

    /// Undoes sRGB's transfer curve.
    static func linearLight(_ channel: Double) -> Double {
        channel <= 0.04045 ? channel / 12.92 : pow((channel + 0.055) / 1.055, 2.4)
    }
}

import GlyphPlatform

extension Double {
    package func rounded(places: Int) -> Double {
        let scale = pow(10, Double(places))
        return (self * scale).rounded() / scale
    }

    /// The decimal places that keep a number's rounding error within this much.
    package var placesForError: Int { self > 0 ? Int(log10(0.5 / self).rounded(.up).clamped(to: 0...9)) : 9 }
}

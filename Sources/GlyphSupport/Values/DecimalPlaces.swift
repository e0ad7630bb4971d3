import GlyphPlatform

extension Double {
    package func rounded(places: Int) -> Double {
        let scale = pow(10, Double(places))
        return (self * scale).rounded() / scale
    }

    /// The decimal places that keep a number's rounding error within this much.
    package var placesForError: Int {
        let mostPlaces = 9
        guard self > 0 else { return mostPlaces }
        // Rounding to n places errs by at most 0.5 / 10ⁿ.
        let places = log10(0.5 / self).rounded(.up)
        return Int(places.clamped(to: 0...Double(mostPlaces)))
    }
}

import GlyphPlatform

extension Double {
    package func rounded(places: Int) -> Double {
        let scale = pow(10, Double(places))
        return (self * scale).rounded() / scale
    }

    /// Takes this value as a tolerance, and gives the fewest decimal places whose rounding error is within it.
    package var placesWithinTolerance: Int {
        let maximumPlaces = 9
        guard self > 0 else { return maximumPlaces }
        // Rounding to n places errs by at most 0.5 / 10ⁿ.
        let places = log10(0.5 / self).rounded(.up)
        return Int(places.clamped(to: 0...Double(maximumPlaces)))
    }
}

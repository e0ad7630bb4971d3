import GlyphPlatform

extension Double {
    /// The shortest decimal text within `places` decimal places: never an exponent, never "-0".
    ///
    /// Every number in every output is written by this function, so none depends on the locale.
    package func decimal(places: Int = 6, leadingZero: Bool = true) -> String {
        guard isFinite else { return "\(self)" }
        // The number is written from an integer: its magnitude times 10 to the power of `places`.
        let integerLimit = 1e18
        var places = Swift.min(places, 16)
        var scaled = magnitude
        for _ in 0..<places { scaled *= 10 }
        while scaled >= integerLimit, places > 0 {
            scaled /= 10
            places -= 1
        }
        guard scaled < integerLimit else { return "\(self)" }
        var digits = Int(scaled.rounded())
        guard digits > 0 else { return "0" }
        while places > 0, digits % 10 == 0 {
            digits /= 10
            places -= 1
        }
        return Self.text(digits: digits, places: places, isNegative: self < 0, leadingZero: leadingZero)
    }

    /// Writes `digits` from right to left, with the point before the last `places` of them.
    private static func text(digits: Int, places: Int, isNegative: Bool, leadingZero: Bool) -> String {
        let fewestDigits = leadingZero ? places + 1 : places
        return withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 40) { buffer in
            var start = buffer.count
            func prepend(_ byte: UInt8) {
                start -= 1
                buffer[start] = byte
            }
            var rest = digits
            var written = 0
            while rest > 0 || written < fewestDigits {
                prepend(UInt8(ascii: "0") + UInt8(rest % 10))
                rest /= 10
                written += 1
                if written == places { prepend(UInt8(ascii: ".")) }
            }
            if isNegative { prepend(UInt8(ascii: "-")) }
            return String(decoding: UnsafeBufferPointer(rebasing: buffer[start...]), as: UTF8.self)
        }
    }

    /// Reads a finite decimal number. `Double.init` would also take "nan", "inf", "1e999" and hexadecimal.
    @inlinable package init?(decimal text: some StringProtocol) {
        let isPlain = text.utf8.allSatisfy { byte in
            switch Unicode.Scalar(byte) {
            case "0"..."9", "+", "-", ".", "e", "E": true
            default: false
            }
        }
        guard isPlain, let value = Double(text), value.isFinite else { return nil }
        self = value
    }

    /// Reads a finite number times the factor of its unit: the first of `units` that it ends in, if any.
    package init?(decimal text: String, units: KeyValuePairs<String, Double>) {
        let unit = units.first { text.hasSuffix($0.key) }
        let factor = unit?.value ?? 1
        let digits = text.dropLast(unit?.key.count ?? 0)
        guard let value = Double(decimal: digits), (value * factor).isFinite else {
            return nil
        }
        self = value * factor
    }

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

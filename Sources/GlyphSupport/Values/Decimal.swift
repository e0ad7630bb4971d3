extension Double {
    /// The shortest decimal text within `places` decimal places: never an exponent, never "-0".
    ///
    /// Every number in every output is written by this function, so none depends on the locale.
    package func decimal(places: Int = 6, leadingZero: Bool = true) -> String {
        guard isFinite else { return "\(self)" }
        var (scaled, places) = (magnitude, Swift.min(places, 16))
        for _ in 0..<places { scaled *= 10 }
        while scaled >= 1e18, places > 0 { (scaled, places) = (scaled / 10, places - 1) }
        guard scaled < 1e18 else { return "\(self)" }
        var digits = Int(scaled.rounded())
        guard digits > 0 else { return "0" }
        while places > 0, digits % 10 == 0 { (digits, places) = (digits / 10, places - 1) }
        return withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 40) { buffer in
            var start = buffer.count
            func prepend(_ byte: UInt8) {
                start -= 1
                buffer[start] = byte
            }
            var written = 0
            while digits > 0 || written < places + (leadingZero ? 1 : 0) {
                prepend(UInt8(ascii: "0") + UInt8(digits % 10))
                digits /= 10
                written += 1
                if written == places { prepend(UInt8(ascii: ".")) }
            }
            if self < 0 { prepend(UInt8(ascii: "-")) }
            return String(decoding: UnsafeBufferPointer(rebasing: buffer[start...]), as: UTF8.self)
        }
    }

    /// Reads a finite decimal number. `Double.init` would also take "nan", "inf", "1e999" and hexadecimal.
    package init?(decimal text: some StringProtocol) {
        let isPlain = text.utf8.allSatisfy { (0x30...0x39).contains($0) || "+-.eE".utf8.contains($0) }
        guard isPlain, let value = Double(text), value.isFinite else { return nil }
        self = value
    }

    /// Reads a finite number times the factor of its unit: the first of `units` that it ends in, if any.
    package init?(decimal text: String, units: KeyValuePairs<String, Double>) {
        let (unit, factor) = units.first { text.hasSuffix($0.key) } ?? ("", 1)
        guard let value = Double(decimal: text.dropLast(unit.count)), (value * factor).isFinite else {
            return nil
        }
        self = value * factor
    }

    /// The value, held within `range`.
    package func clamped(to range: ClosedRange<Double>) -> Double {
        Swift.min(Swift.max(self, range.lowerBound), range.upperBound)
    }
}

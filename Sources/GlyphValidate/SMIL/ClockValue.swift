import GlyphSupport

/// A SMIL clock value, such as `2s`, `1.5min` or `00:01.5`.
struct ClockValue {
    let seconds: Double
    /// Whether only Chromium, which reads any floating-point number, accepts the spelling.
    private(set) var isLoose = false

    init?(_ text: some StringProtocol) {
        let text = text.trimmed
        func isDigits(_ part: some StringProtocol) -> Bool {
            !part.isEmpty && part.utf8.allSatisfy { (0x30...0x39).contains($0) }
        }
        let fields = text.split(separator: ":", omittingEmptySubsequences: false)
        if fields.count > 1 {
            let isWellFormed = fields.enumerated().allSatisfy { index, field in
                let whole = index == fields.count - 1 ? field.prefix { $0 != "." } : field
                return isDigits(whole) && (fields.count == 3 && index == 0 || whole.count == 2)
            }
            let numbers = fields.compactMap { Double(decimal: $0) }
            guard fields.count <= 3, isWellFormed, numbers.count == fields.count else { return nil }
            seconds = numbers.reduce(0) { $0 * 60 + $1 }
            isLoose = numbers.suffix(2).contains { $0 >= 60 }
            return
        }
        let (unit, factor) =
            [("ms", 0.001), ("min", 60), ("s", 1), ("h", 3600)].first { text.hasSuffix($0.0) } ?? ("", 1)
        let digits = text.dropLast(unit.count)
        guard let number = Double(decimal: digits) else { return nil }
        seconds = number * factor
        isLoose = !isDigits(digits.filter { $0 != "." }) || digits.last == "."
    }
}

import GlyphSupport

/// A SMIL clock value, such as `2s`, `1.5min` or `00:01.5`.
package struct ClockValue {
    /// "ms" comes before "s", as the first suffix that fits is taken.
    private static let secondsPerUnit: KeyValuePairs<String, Double> = [
        "ms": 0.001, "min": 60, "s": 1, "h": 3600,
    ]

    package let seconds: Double
    /// Whether only Chromium, which reads any floating-point number, accepts the spelling.
    package let isChromiumOnly: Bool

    package static func parse(_ text: some StringProtocol) -> ClockValue? {
        let text = text.trimmed
        guard text.utf8.contains(UInt8(ascii: ":")) else { return parseCount(text) }
        return parseClockTime(text.split(separator: ":", omittingEmptySubsequences: false))
    }

    /// Reads `mm:ss` or `h:mm:ss`, where the seconds may have a fraction.
    private static func parseClockTime(_ fields: [Substring]) -> ClockValue? {
        guard fields.count <= 3 else { return nil }
        let hasHours = fields.count == 3
        if hasHours, !isDigits(fields[0]) { return nil }
        let minutes = fields[fields.count - 2]
        let wholeSeconds = fields[fields.count - 1].prefix { $0 != "." }
        guard isTwoDigits(minutes), isTwoDigits(wholeSeconds) else { return nil }
        let numbers = fields.compactMap { Double(decimal: $0) }
        guard numbers.count == fields.count else { return nil }
        let seconds = numbers.reduce(0) { total, field in total * 60 + field }
        let hasFieldPast59 = numbers.suffix(2).contains { $0 >= 60 }
        return ClockValue(seconds: seconds, isChromiumOnly: hasFieldPast59)
    }

    /// Reads a number and its unit. With no unit it is in seconds.
    private static func parseCount(_ text: String) -> ClockValue? {
        let unit = secondsPerUnit.first { text.hasSuffix($0.key) }
        let digits = String(decoding: text.utf8.dropLast(unit?.key.utf8.count ?? 0), as: UTF8.self)
        guard let number = Double(decimal: digits) else { return nil }
        let point = UInt8(ascii: ".")
        let isStandard =
            digits.utf8.allSatisfy { $0.isASCIIDigit || $0 == point } && digits.utf8.last != point
        return ClockValue(seconds: number * (unit?.value ?? 1), isChromiumOnly: !isStandard)
    }

    private static func isDigits(_ text: some StringProtocol) -> Bool {
        !text.isEmpty && text.utf8.allSatisfy { $0.isASCIIDigit }
    }

    private static func isTwoDigits(_ text: Substring) -> Bool { isDigits(text) && text.count == 2 }
}

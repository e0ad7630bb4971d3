extension StringProtocol {
    /// The text with control and direction characters spelt out, so that it cannot command a terminal.
    package var printable: String {
        var result = ""
        for scalar in unicodeScalars {
            let isUnsafe =
                scalar.isASCII
                ? scalar.value < 0x20 || scalar.value == 0x7F
                : scalar.value < 0xA0 || scalar.properties.isBidiControl || (0x2028...0x2029) ~= scalar.value
            if isUnsafe {
                result += scalar == "\n" ? "\\n" : "\\u{\(String(scalar.value, radix: 16, uppercase: true))}"
            } else {
                result.unicodeScalars.append(scalar)
            }
        }
        return result
    }

    /// A user's word as a message quotes it: printable, in single quotes, and cut short if it is very long.
    package var quoted: String {
        "'\(prefix(200).printable)\(dropFirst(200).isEmpty ? "" : "…")'"
    }

    /// The text without white space at either end.
    package var trimmed: String {
        guard let first = firstIndex(where: { !$0.isWhitespace }),
            let last = lastIndex(where: { !$0.isWhitespace })
        else { return "" }
        return String(self[first...last])
    }
}

extension [String] {
    /// "a, b or c".
    package func listed(with conjunction: String) -> String {
        guard count > 1, let last else { return joined() }
        return "\(dropLast().joined(separator: ", ")) \(conjunction) \(last)"
    }

    /// "a, b and 7 more".
    package func listed(atMost limit: Int) -> String {
        let rest = count > limit ? ["\((count - limit).grouped) more"] : []
        return (prefix(limit) + rest).listed(with: "and")
    }
}

extension Unicode.Scalar {
    /// "U+00E9".
    package var codePoint: String {
        let digits = String(value, radix: 16, uppercase: true)
        return "U+" + String(repeating: "0", count: max(0, 4 - digits.count)) + digits
    }
}

extension Int {
    /// "1 file" or "2 files".
    package func counted(_ noun: String) -> String { "\(grouped) \(noun)\(self == 1 ? "" : "s")" }

    /// "20,000".
    package var grouped: String {
        guard self >= 1000 else { return String(self) }
        return (self / 1000).grouped + "," + String(1000 + self % 1000).dropFirst()
    }
}

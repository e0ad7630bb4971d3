extension StringProtocol {
    /// The text with control and direction characters spelt out, so that it cannot command a terminal.
    package var printable: String {
        var result = ""
        for scalar in unicodeScalars {
            if scalar == "\n" {
                result += "\\n"
            } else if scalar.isUnsafeToPrint {
                result += "\\u{\(String(scalar.value, radix: 16, uppercase: true))}"
            } else {
                result.unicodeScalars.append(scalar)
            }
        }
        return result
    }

    /// A user's word as a message quotes it: printable, in single quotes, and cut short if it is very long.
    package var quoted: String {
        let lengthLimit = 200
        let ellipsis = dropFirst(lengthLimit).isEmpty ? "" : "…"
        return "'\(prefix(lengthLimit).printable)\(ellipsis)'"
    }

    /// Whether it has only white space, and characters such as the zero-width space.
    package var isInvisible: Bool {
        unicodeScalars.allSatisfy { scalar in
            guard !scalar.isASCII else { return scalar <= " " && scalar.properties.isWhitespace }
            // People use the blank pattern of Braille as a space that is not trimmed.
            return scalar.properties.isWhitespace || scalar.properties.isDefaultIgnorableCodePoint
                || scalar == "\u{2800}"
        }
    }

    /// The text without white space at either end.
    package var trimmed: String {
        // To ask Unicode about a character is slow, and most texts start and end with a visible ASCII one.
        let visible = UInt8(ascii: "!")...UInt8(ascii: "~")
        if let first = utf8.first, let last = String(self).utf8.last, visible.contains(first),
            visible.contains(last)
        {
            return String(self)
        }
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

    /// Whether this is in one of Unicode's two ranges of control codes, C0 and C1, or is the delete code.
    var isControlCode: Bool { value < 0x20 || (0x7F...0x9F).contains(value) }

    fileprivate var isUnsafeToPrint: Bool {
        if isControlCode { return true }
        if isASCII { return false }
        let isLineOrParagraphSeparator = self == "\u{2028}" || self == "\u{2029}"
        return isLineOrParagraphSeparator || properties.isBidiControl
    }
}

extension Int {
    /// "1 file" or "2 files".
    package func counted(_ noun: String) -> String { "\(grouped) \(noun)\(self == 1 ? "" : "s")" }

    /// "20,000".
    package var grouped: String {
        guard self >= 1000 else { return String(self) }
        let lastGroup = String(self % 1000)
        let padding = String(repeating: "0", count: 3 - lastGroup.count)
        return (self / 1000).grouped + "," + padding + lastGroup
    }
}

import GlyphSupport

/// A CSS value of the form `name(arguments)`.
package struct CSSFunction {
    package let name: Substring
    package let body: Substring

    package init?(_ text: String) {
        guard let open = text.firstIndex(of: "("), text.last == ")" else { return nil }
        name = text[..<open]
        body = text[text.index(after: open)...].dropLast()
    }

    /// The trimmed parts of `text` between separators that stand outside any brackets.
    package static func split(_ text: some StringProtocol, where isSeparator: (Character) -> Bool) -> [String]
    {
        var depth = 0
        let parts = text.split(omittingEmptySubsequences: false) { character in
            if character == "(" { depth += 1 }
            if character == ")" { depth -= 1 }
            return depth == 0 && isSeparator(character)
        }
        return parts.map(\.trimmed)
    }

    /// The words of `text`, keeping a function's arguments with its name.
    package static func words(in text: some StringProtocol) -> [String] {
        split(text, where: \.isWhitespace).filter { !$0.isEmpty }
    }

    /// A CSS angle in degrees. A bare number counts as degrees.
    package static func degrees(_ text: String) -> Double? {
        Double(decimal: text, units: ["deg": 1, "grad": 0.9, "rad": 180 / .pi, "turn": 360])?
            .truncatingRemainder(dividingBy: 360)
    }

    /// A percentage as a fraction of 1.
    package static func fraction(_ text: String) -> Double? {
        guard text.hasSuffix("%"), let percentage = Double(decimal: text.dropLast()) else { return nil }
        return percentage / 100
    }
}

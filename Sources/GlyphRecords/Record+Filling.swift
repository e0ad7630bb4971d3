import GlyphSupport

extension Record {
    /// The text with each `{{name}}` replaced by that field's value. In `{{name|fallback}}`, the field may be missing.
    ///
    /// A value is put in as it is, and is never searched for further fields.
    package func filling(_ text: String) throws(Diagnostic) -> String {
        var filled = ""
        var rest = text[...]
        while let opening = rest.firstRange(of: "{{"),
            let closing = rest[opening.upperBound...].firstRange(of: "}}")
        {
            filled += rest[..<opening.lowerBound]
            filled += try value(of: rest[opening.upperBound..<closing.lowerBound])
            rest = rest[closing.upperBound...]
        }
        return filled + rest
    }

    /// - Parameter field: What stands between the braces.
    private func value(of field: Substring) throws(Diagnostic) -> String {
        let parts = field.split(separator: "|", maxSplits: 1, omittingEmptySubsequences: false).map(\.trimmed)
        if let value = self[parts[0]] ?? parts.dropFirst().first { return value }
        let withFallback = "give it one, or give the field a fallback, as in {{\(parts[0].printable)|}}"
        throw Diagnostic(
            "has no \(parts[0].quoted)", hint: Suggestion.hint(for: parts[0], in: names) ?? withFallback)
    }
}

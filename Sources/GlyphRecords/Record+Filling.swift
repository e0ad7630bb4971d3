import GlyphSupport

extension Record {
    /// A place in a text for a value: `{{name}}`, or `{{name|fallback}}` if the value may be missing.
    package struct Field: Hashable, Sendable {
        package let name: String
        package let fallback: String?
        /// With its braces.
        package let spelling: String

        fileprivate init(spelling: Substring) {
            let parts = spelling.dropFirst(2).dropLast(2).split(
                separator: "|", maxSplits: 1, omittingEmptySubsequences: false)
            name = parts[0].trimmed
            fallback = parts.dropFirst().first?.trimmed
            self.spelling = String(spelling)
        }

        /// Those of a text, in order.
        package static func all(in text: String) -> [Field] {
            var fields: [Field] = []
            _ = replacing(in: text) { field in
                fields.append(field)
                return ""
            }
            return fields
        }

        /// The text with each field replaced. What is put in is never searched for further fields.
        package static func replacing<Failure>(in text: String, with value: (Field) throws(Failure) -> String)
            throws(Failure) -> String
        {
            var filled = ""
            var rest = text[...]
            while let opening = rest.firstRange(of: "{{"),
                let closing = rest[opening.upperBound...].firstRange(of: "}}")
            {
                filled += rest[..<opening.lowerBound]
                filled += try value(Field(spelling: rest[opening.lowerBound..<closing.upperBound]))
                rest = rest[closing.upperBound...]
            }
            return filled + rest
        }
    }

    /// The text with each field replaced by its value, as it is.
    package func filling(_ text: String) throws(Diagnostic) -> String {
        try Field.replacing(in: text, with: value)
    }

    package func value(of field: Field) throws(Diagnostic) -> String {
        if let value = self[field.name] ?? field.fallback { return value }
        let withFallback = "give it one, or give the field a fallback, as in {{\(field.name.printable)|TEXT}}"
        throw Diagnostic(
            "has no \(field.name.quoted)", hint: Suggestion.hint(for: field.name, in: names) ?? withFallback)
    }
}

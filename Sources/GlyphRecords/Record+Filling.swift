import GlyphSupport

extension Record {
    /// A place in a text for a value: `{{name}}`, or `{{name|fallback}}` if the value may be missing.
    package struct Field: Hashable, Sendable {
        package let name: String
        package let fallback: String?
        /// With its braces.
        package let spelling: String

        /// What Liquid, Jinja and mail services take for a filter after a bar.
        private static let commonFilters: Set<Substring> = [
            "append", "capitalize", "date", "default", "downcase", "escape", "first", "humanize", "last",
            "lower",
            "lowercase", "money", "number", "prepend", "proper", "raw", "remove", "replace", "round", "safe",
            "slice", "split", "strip", "title", "titlecase", "titleize", "trim", "truncate", "truncatewords",
            "upcase", "upper", "uppercase", "url_encode", "urlencode",
        ]

        fileprivate init(spelling: Substring) {
            let parts = spelling.dropFirst(2).dropLast(2).split(
                separator: "|", maxSplits: 1, omittingEmptySubsequences: false)
            name = parts[0].trimmed
            fallback = parts.dropFirst().first?.trimmed
            self.spelling = String(spelling)
        }

        /// Refuses a fallback that was meant as a filter. It would change no value, and would stand in for a blank.
        package func refuseFilter() throws(Diagnostic) {
            guard let name = fallback?.prefix(while: { !":(|".contains($0) }).trimmed,
                Self.commonFilters.contains(name[...])
            else { return }
            throw Diagnostic(
                "\(spelling.printable) has the filter \(name.quoted), and a field takes no filters",
                hint: "what follows the bar is the text for a blank value, as in {{name|friend}}")
        }

        /// The fields of a text, in order.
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
            while let opening = rest.range(ofDoubled: "{"),
                let closing = rest[opening.upperBound...].range(ofDoubled: "}")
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
        if let fault = fault(in: field.name) { throw fault }
        if let value = self[field.name] ?? field.fallback { return value }
        let withFallback = "give it one, or give the field a fallback, as in {{\(field.name.printable)|TEXT}}"
        throw Diagnostic(
            "has no \(field.name.quoted)", hint: Suggestion.hint(for: field.name, in: names) ?? withFallback)
    }
}

extension Substring {
    /// The first place where an ASCII sign stands twice. `firstRange(of:)` is many times slower.
    fileprivate func range(ofDoubled sign: Unicode.Scalar) -> Range<Index>? {
        let pair = [UInt8(ascii: sign), UInt8(ascii: sign)]
        let start = utf8.indices.first { utf8[$0] == pair[0] && utf8[$0...].starts(with: pair) }
        return start.map { $0..<utf8.index($0, offsetBy: 2) }
    }
}

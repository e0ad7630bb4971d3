import GlyphHeading
import GlyphMotionTree
import GlyphRecords
import GlyphSupport

extension RenderRequest {
    /// The request with a record's values in its texts and its label; `nil` if that leaves it with no text.
    ///
    /// Markup and escapes have been read by now, so a value is only ever text. A row or a step that comes out blank is
    /// left out.
    package func filled(from record: Record) throws(Diagnostic) -> RenderRequest? {
        var request = self
        request.heading.label = try heading.label.map { label throws(Diagnostic) in
            try FieldFiller.filling(label, from: record)
        }
        if request.heading.label?.trimmed.isEmpty == true { request.heading.label = nil }
        let parts = try heading.parts.map { part throws(Diagnostic) in try part.filled(from: record) }
            .filter { !$0.phrases.isEmpty || $0.image != nil }
        guard let first = parts.first(where: { $0.image == nil }) else { return nil }
        if heading.rows.isEmpty {
            request.heading.phrases = first.phrases
            request.heading.effect = first.effect
        } else {
            request.heading.rows = parts
        }
        return request
    }

    /// Those of its texts, its label and the alt texts of its images.
    package var fields: [Record.Field] { wording.flatMap(Record.Field.all) }

    /// Every text and description of the heading.
    package var wording: [String] { heading.parts.flatMap(\.phrases).map(\.wholeText) + heading.descriptions }

    /// A hash of what a record makes of each text. Two records that agree in it give the same heading.
    package func hash(ofValuesIn record: Record) throws(Diagnostic) -> String {
        var fingerprint = Fingerprint()
        for phrase in heading.parts.flatMap(\.phrases) + heading.descriptions.map({ Phrase($0) }) {
            _ = try phrase.replacingTexts { text throws(Diagnostic) in
                fingerprint.combine(try record.filling(text))
                return text
            }
        }
        return fingerprint.text(length: 10)
    }
}

extension Heading {
    /// The texts that are not drawn.
    fileprivate var descriptions: [String] { [label ?? ""] + parts.compactMap { $0.image?.alt } }

    /// If too few texts are left for a change, the heading gets no effect.
    fileprivate func filled(from record: Record) throws(Diagnostic) -> Heading {
        var heading = self
        if let image {
            heading.image?.alt = try image.alt.map { alt throws(Diagnostic) in
                try FieldFiller.filling(alt, from: record)
            }
            return heading
        }
        let filled = try phrases.map { phrase throws(Diagnostic) in
            var filler = FieldFiller(phrase.wholeText, from: record)
            return try phrase.replacingTexts { text throws(Diagnostic) in try filler.fill(text) }
        }
        heading.phrases = filled.filter { !$0.isBlank }.map(\.trimmed)
        if heading.phrases.count < effect.definition.minimumTexts { heading.effect = .none }
        return heading
    }
}

import GlyphHeading
import GlyphSupport

/// What the settings of a heading or a row say about the texts that it will be given.
struct TextReading: Sendable {
    var usesMarkup = false
    /// If not, the default effect gives way to any other motion.
    var namesEffect = false

    /// - Parameter location: Where a file has the texts.
    func phrases(from texts: [String], catalog: Catalog, at location: SourceLocation?) throws(Diagnostic)
        -> [Phrase]
    {
        try texts.enumerated().map { index, text throws(Diagnostic) in
            guard usesMarkup else { return Phrase(text) }
            do throws(Diagnostic) {
                return try MarkupReader.phrase(from: text, catalog: catalog, at: location)
            } catch var diagnostic {
                if texts.count > 1, diagnostic.location == nil {
                    diagnostic.message = "text \(index + 1): \(diagnostic.message)"
                }
                throw diagnostic
            }
        }
    }

    /// - Parameter location: Where a file has the texts.
    func give(_ texts: [String], to heading: inout Heading, catalog: Catalog, at location: SourceLocation?)
        throws(Diagnostic)
    {
        heading.phrases = try phrases(from: texts, catalog: catalog, at: location)
        settleEffect(of: &heading)
    }

    /// Unless an effect is named, a plain text gets the usual one. One that moves otherwise, an image and a button get none.
    func settleEffect(of heading: inout Heading) {
        guard !namesEffect else { return }
        let hasOtherMotion =
            heading.entrance != nil || heading.exit != nil || heading.phrases.contains(where: \.hasOwnMotion)
        if hasOtherMotion || heading.image != nil || heading.button != nil {
            heading.effect = .none
        } else if heading.effect.definition.kind == .still {
            heading.effect = RenderRequest.defaultEffect
        }
    }
}

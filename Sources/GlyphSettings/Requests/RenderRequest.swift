import GlyphEffects
import GlyphExport
import GlyphHeading
import GlyphKits
import GlyphSupport

/// A heading and the way to write it, as worked out from options.
package struct RenderRequest: Sendable {
    /// The effect of a heading whose settings name none, and that has no other motion.
    static var defaultEffect: Effect { .automatic }

    @Indirect package var heading = Heading([], effect: RenderRequest.defaultEffect)
    @Indirect package var export = Export()
    package var email = EmailKit.Options()
    package var kit = Kit.none
    /// The kinds of file that a site writes, if it lists them.
    package var formats: [Format]?

    var reading = TextReading()
    /// One for each of the heading's rows.
    var rowReadings: [TextReading] = []

    /// A request with every default, and no text.
    package init() {}

    /// Applies the template, then `defaults`, then `own`. Call ``checkTextCounts()`` once the texts are set.
    ///
    /// - Parameter texts: If there are any, they replace those of the settings.
    package init(
        _ own: [Setting], defaults: [Setting] = [], texts: [String] = [], catalog: Catalog = Catalog()
    ) throws(DiagnosticList) {
        var reader = RequestReader(own, defaults: defaults, catalog: catalog)
        self = try reader.read(texts: texts)
    }

    /// Refuses a heading or a row that has more or fewer texts than its effect can play.
    package func checkTextCounts() throws(Diagnostic) {
        guard !heading.isOnlyBackground else { return }
        for part in heading.parts { try part.checkTextCount() }
    }

    /// Some texts as the request would read them, with or without markup.
    package func phrases(from texts: [String], catalog: Catalog) throws(Diagnostic) -> [Phrase] {
        try reading.phrases(from: texts, catalog: catalog, at: nil)
    }

    /// Replaces the texts with one that has been read already.
    package mutating func show(_ phrase: Phrase) {
        heading.phrases = [phrase]
        reading.settleEffect(of: &heading)
    }

    /// Replaces the texts. A banner deals them out to its rows from the top, and drops any row of text that gets none.
    ///
    /// - Parameter location: Where a file has the texts.
    package mutating func setTexts(_ texts: [String], catalog: Catalog, at location: SourceLocation? = nil)
        throws(Diagnostic)
    {
        guard !heading.rows.isEmpty else {
            return try reading.give(texts, to: &heading, catalog: catalog, at: location)
        }
        var remaining = texts[...]
        var filledRows: [Heading] = []
        var filledReadings: [TextReading] = []
        for (index, var row) in heading.rows.enumerated() where !remaining.isEmpty || row.image != nil {
            filledReadings.append(rowReadings[index])
            guard row.image == nil else {
                filledRows.append(row)
                continue
            }
            let rowsBelow = heading.rows[(index + 1)...].filter { $0.image == nil }
            let count = Self.textCount(for: row, above: rowsBelow, available: remaining.count)
            if rowsBelow.isEmpty, count > 1, !row.effect.definition.takesSeveralTexts {
                let rowCount = heading.rows.count { $0.image == nil }
                throw Diagnostic(
                    "the template has \(rowCount.counted("row")) of text, and there are \(texts.count) texts",
                    hint: "give one for each row", remedy: .joinTheWords)
            }
            try rowReadings[index].give(
                Array(remaining.prefix(count)), to: &row, catalog: catalog, at: location)
            remaining = remaining.dropFirst(count)
            filledRows.append(row)
        }
        heading.texts = texts
        heading.rows = filledRows
        rowReadings = filledReadings
    }

    /// How many texts a row takes. The last row takes all that are left, and any other takes one, unless
    /// it changes from text to text. Then it takes all that the rows below can spare.
    private static func textCount(for row: Heading, above rowsBelow: [Heading], available: Int)
        -> Int
    {
        if rowsBelow.isEmpty { return available }

        let effect = row.effect.definition
        let changes = effect.minimumTexts > 1 || (row.phrases.count > 1 && effect.takesSeveralTexts)
        if !changes { return 1 }

        let fewestForChange = 2
        let neededBelow = rowsBelow.map(\.effect.definition.minimumTexts).reduce(0, +)
        return max(available - neededBelow, fewestForChange)
    }
}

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

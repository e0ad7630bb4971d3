import GlyphSupport

/// Sets text into lines with HarfBuzz, in one style. One compositor serves one thread.
package final class TextLayoutEngine: Typesetter {
    private let settings: TypeSettings
    private let fonts: FontChain
    private var noted: [Diagnostic]

    package init(_ settings: TypeSettings, library: FontLibrary) throws(Diagnostic) {
        self.settings = settings
        fonts = try FontChain(settings: settings, library: library)
        noted = try settings.check(against: fonts.chosen.map(\.face))
    }

    /// What could not be done as it was asked for, in the texts set so far.
    package var warnings: [Diagnostic] {
        noted + settings.leftovers(chosen: fonts.chosen.map(\.face), used: fonts.usedFaces)
    }

    package func layout(_ text: String, split: Split, features: [String]) throws(Diagnostic) -> TextLayout {
        // Letters that move apart cannot share a glyph, so optional ligatures are off unless asked for.
        let defaults = [FeatureSetting("liga", value: 0), FeatureSetting("clig", value: 0)]
        let shaper = LineShaper(
            settings: settings,
            features: defaults + (try features.map(FeatureSetting.init)) + settings.features,
            tabWidth: 8 * (advance(of: " ") + settings.letterSpacing))
        var block = BlockBuilder(settings: settings, split: split, strut: fonts.primary.metrics)
        for source in text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline) {
            var paragraph = try Paragraph(source, fonts: fonts)
            let lines = try lines(of: &paragraph, shaper: shaper)
            try block.add(lines, of: paragraph)
        }
        let layout = block.layout
        if let limit = settings.maxWidth, layout.width > limit + 0.5 {
            noted.append(
                Diagnostic(
                    "a line is \(layout.width.decimal(places: 0)) px wide, past max-width, and has no place to break",
                    hint: "add a soft hyphen (U+00AD) or lower the size"))
        }
        return layout
    }

    /// Whether `text` reads from the right, as its first strong character decides.
    package static func isRightToLeft(_ text: String) -> Bool {
        Bidi(Array(text.drop(while: \.isNewline).prefix { !$0.isNewline }.unicodeScalars)).isRightToLeft
    }

    /// The stretches of `text` that one font draws, each with that font's family and source.
    package func fontRuns(in text: String) throws(Diagnostic) -> [(
        text: String, family: String, source: String
    )] {
        var runs: [(text: String, font: Font)] = []
        for source in text.split(whereSeparator: \.isNewline) {
            let paragraph = try Paragraph(source, fonts: fonts)
            for (index, grapheme) in paragraph.graphemes.enumerated() {
                if index == 0 || runs.last?.font !== grapheme.font { runs.append(("", grapheme.font)) }
                runs[runs.count - 1].text.unicodeScalars += paragraph[index]
            }
        }
        return runs.map { ($0.text, $0.font.face.family, $0.font.face.source) }
    }

    private func lines(of paragraph: inout Paragraph, shaper: LineShaper) throws(Diagnostic)
        -> [[ShapedCluster]]
    {
        let whole = try shaper.clusters(in: paragraph.graphemes.indices, of: paragraph)
        let gaps = Double(whole.dropFirst().count { !$0.isJoined }) * settings.letterSpacing
        guard let limit = settings.maxWidth, whole.reduce(gaps, { $0 + $1.advance }) > limit else {
            return [whole]
        }
        // A tab's width depends on where its line starts, so the most that it can take is kept for it.
        var measured = whole
        for index in whole.indices where paragraph[whole[index].graphemes].first == "\t" {
            measured[index].advance = shaper.tabWidth * 17 / 16
        }
        let breaker = try LineBreaker(
            paragraph, clusters: measured, settings: settings, hyphenWidth: advance(of: "-"))
        let lines = breaker.lines(within: limit)
        for (line, next) in zip(lines, lines.dropFirst())
        where line.upperBound == next.lowerBound && paragraph.isSoftHyphen(at: line.upperBound - 1) {
            try paragraph.showHyphen(at: line.upperBound - 1, fonts: fonts)
        }
        return try lines.map { line throws(Diagnostic) in try shaper.clusters(in: line, of: paragraph) }
    }

    private func advance(of scalar: Unicode.Scalar) -> Double {
        fonts.primary.nominalGlyph(for: scalar).map(fonts.primary.advance) ?? settings.size / 4
    }
}

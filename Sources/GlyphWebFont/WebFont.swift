import GlyphGraphics
import GlyphSupport

/// A WOFF2 font that holds just the glyphs of one heading, whichever fonts they came from.
///
/// The text is already shaped, so the font needs no layout tables: each glyph is reached by one character.
package struct WebFont {
    /// In rising order of character.
    private let entries: [(character: Unicode.Scalar, glyph: Glyph)]
    private let characters: [Glyph: Unicode.Scalar]
    private let unitsPerEm: Int

    /// - Parameters:
    ///   - glyphs: Distinct glyphs with outlines or layers, in order of first use.
    ///   - magnification: The most by which they are ever scaled.
    package init(_ glyphs: [Glyph], magnification: Double) throws(Diagnostic) {
        let layerCount = glyphs.reduce(0) { count, glyph in
            if case .layers(let layers) = glyph.artwork { count + layers.count } else { count }
        }
        guard glyphs.count + layerCount < 0xFFFF else {
            throw Diagnostic(
                "the text needs more glyphs than one font can hold", hint: "draw them as outlines",
                remedy: .drawOutlines)
        }
        var taken = Set<Unicode.Scalar>()
        let real = glyphs.map { glyph in
            glyph.character.flatMap {
                Self.canStandAlone($0, as: glyph) && taken.insert($0).inserted ? $0 : nil
            }
        }
        var spare = [0xE000...0xF8FF, 0xF0000...0xFFFFD].joined().lazy.compactMap(Unicode.Scalar.init)
            .filter { [taken] in !taken.contains($0) }.makeIterator()
        let assigned = real.map { $0 ?? spare.next() ?? "\u{FFFD}" }
        characters = Dictionary(uniqueKeysWithValues: zip(glyphs, assigned))
        entries = zip(assigned, glyphs).sorted { $0.0 < $1.0 }
        unitsPerEm = Self.grid(for: glyphs, magnification: magnification)
    }

    /// The character that draws `glyph` in this font: its real one wherever that is safe.
    package func character(for glyph: Glyph) -> Unicode.Scalar? { characters[glyph] }

    package func woff2() throws(Diagnostic) -> [UInt8] {
        try WOFF2.pack(FontTables(entries: entries, unitsPerEm: unitsPerEm).all)
    }

    /// Whether every browser, given just this character, draws it with this font and nothing else.
    private static func canStandAlone(_ scalar: Unicode.Scalar, as glyph: Glyph) -> Bool {
        if scalar.isASCII { return scalar > " " }
        let properties = scalar.properties
        switch properties.generalCategory {
        // Marks get a dotted circle or are dropped, and the rest are not drawn at all.
        case .nonspacingMark, .spacingMark, .enclosingMark, .format, .spaceSeparator, .control, .unassigned:
            return false
        default:
            // Shapers take a few letters apart (Thai and Lao AM), and an emoji calls for a colour font.
            return !properties.isDefaultIgnorableCodePoint && scalar != "\u{E33}" && scalar != "\u{EB3}"
                && (glyph.isColored || !properties.isEmojiPresentation)
        }
    }

    /// The coarsest grid on which no point moves by more than 1/28 px, and never finer than the source's.
    /// A glyph many ems wide makes it coarser still, so that its points fit their fields.
    private static func grid(for glyphs: [Glyph], magnification: Double) -> Int {
        let finest = min(max(glyphs.map(\.metrics.unitsPerEm).max() ?? 0, 256), 4096)
        let needed = max((glyphs.map(\.metrics.size).max() ?? 0) * magnification * 14, 480)
        var grid = finest
        while grid % 2 == 0, Double(grid / 2) >= needed { grid /= 2 }
        let reach = glyphs.reduce(0) { farthest, glyph in
            let box = glyph.bounds
            return max(
                farthest, max(-box.minX, box.maxX, -box.minY, box.maxY, glyph.advance) / glyph.metrics.size)
        }
        while Double(grid) * reach > Contours.reach, grid >= 32 { grid /= 2 }
        return grid
    }
}

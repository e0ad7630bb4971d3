import GlyphGraphics
import GlyphSupport

/// A WOFF2 font that holds just the glyphs of one heading, whichever fonts they came from.
///
/// The text is already shaped, so the font needs no layout tables: each glyph is reached by one character.
package struct WebFont {
    struct Entry {
        let character: Unicode.Scalar
        let glyph: Glyph
    }

    private static let privateUseAreas: [ClosedRange<UInt32>] = [0xE000...0xF8FF, 0xF0000...0xFFFFD]

    /// In rising order of character.
    private let entries: [Entry]
    private let characters: [Glyph: Unicode.Scalar]
    private let unitsPerEm: Int

    /// - Parameters:
    ///   - glyphs: Distinct glyphs with outlines, in order of first use.
    ///   - magnification: The most by which they are ever scaled.
    package init(_ glyphs: [Glyph], magnification: Double) throws(Diagnostic) {
        guard glyphs.count < UInt16.max else {
            throw Diagnostic(
                "the text needs more glyphs than one font can hold", hint: "draw them as outlines",
                remedy: .drawOutlines)
        }
        let assigned = Self.assignCharacters(to: glyphs)
        characters = Dictionary(uniqueKeysWithValues: zip(glyphs, assigned))
        entries = zip(assigned, glyphs).map(Entry.init).sorted { $0.character < $1.character }
        unitsPerEm = Self.grid(for: glyphs, magnification: magnification)
    }

    /// The character that draws `glyph` in this font: its real one wherever that is safe.
    package func character(for glyph: Glyph) -> Unicode.Scalar? { characters[glyph] }

    /// Whether some glyph changes its shape along the font's axes.
    package var isVariable: Bool { entries.contains { $0.glyph.variation != nil } }

    /// The tag of the axis that has the same index in the glyphs' grids. Its values are the places of those grids.
    package static func axisTag(_ index: Int) -> String { "AXS\(index)" }

    /// - Parameter keepsNotices: Whether to keep the copyright notices of its sources, as a file of its own must.
    package func woff2(keepsNotices: Bool = false) throws(Diagnostic) -> [UInt8] {
        let notices = keepsNotices ? entries.compactMap(\.glyph.licence.copyright).uniqued { $0 } : []
        return try WOFF2.pack(FontTables(entries: entries, unitsPerEm: unitsPerEm, notices: notices).all)
    }

    /// A different character for each glyph: its own if that is safe and still free, or else one for private use.
    private static func assignCharacters(to glyphs: [Glyph]) -> [Unicode.Scalar] {
        var taken = Set<Unicode.Scalar>()
        let ownCharacters = glyphs.map { glyph -> Unicode.Scalar? in
            guard let character = glyph.character, canStandAlone(character) else { return nil }
            return taken.insert(character).inserted ? character : nil
        }
        let privateCharacters = privateUseAreas.joined().lazy.compactMap { Unicode.Scalar($0) }
        var spares = privateCharacters.filter { [taken] in !taken.contains($0) }.makeIterator()
        return ownCharacters.map { own in own ?? spares.next() ?? "\u{FFFD}" }
    }

    /// Whether every browser, given just this character, draws it with this font and nothing else.
    private static func canStandAlone(_ scalar: Unicode.Scalar) -> Bool {
        if scalar.isASCII { return scalar > " " }
        let properties = scalar.properties
        switch properties.generalCategory {
        // Marks get a dotted circle or are dropped, and the rest are not drawn at all.
        case .nonspacingMark, .spacingMark, .enclosingMark, .format, .spaceSeparator, .control, .unassigned:
            return false
        default:
            if properties.isDefaultIgnorableCodePoint { return false }
            // Shapers split the Thai and Lao vowel AM into two glyphs.
            if scalar == "\u{E33}" || scalar == "\u{EB3}" { return false }
            // For an emoji, a browser passes over a font that has no colour.
            return !properties.isEmojiPresentation
        }
    }

    /// The coarsest grid on which no point moves by more than 1/28 px, and never finer than the source's.
    /// A glyph many ems wide makes it coarser still, so that its points fit their fields.
    private static func grid(for glyphs: [Glyph], magnification: Double) -> Int {
        let finestSource = glyphs.reduce(0) { max($0, $1.metrics.unitsPerEm) }
        let largestSize = glyphs.reduce(0) { max($0, $1.metrics.size) } * magnification
        // Rounding moves a point by half a unit at most.
        let unitsPerPixel = 14.0
        let needed = max(largestSize * unitsPerPixel, 480)
        var grid = min(max(finestSource, 256), 4096)
        while grid % 2 == 0, Double(grid / 2) >= needed { grid /= 2 }
        var farthestInEms = 0.0
        for glyph in glyphs {
            let box = glyph.bounds
            let farthest = max(-box.minX, box.maxX, -box.minY, box.maxY, glyph.advance)
            farthestInEms = max(farthestInEms, farthest / glyph.metrics.size)
        }
        // OpenType allows no grid below 16.
        while Double(grid) * farthestInEms > Contours.coordinateLimit, grid >= 32 { grid /= 2 }
        return grid
    }
}

import GlyphGraphics
import GlyphHeading
import GlyphMotionTree
import GlyphSupport
import GlyphTypeset

/// A row whose texts have been set. Once its motion is known, it sets the other glyphs which that needs.
final class TypesetRow {
    let styled: StyledRow
    let script: RowScript
    /// One for each text, all aligned in a block as wide as the widest.
    let sentences: [SentenceLayout]
    let engine: TextLayoutEngine
    let warnings: [Diagnostic]
    private let fonts: FontLibrary

    /// - Parameter width: Where the lines wrap, unless the row has a narrower width of its own.
    init(_ row: Document.Row, wrappingAt width: Double? = nil, fonts: FontLibrary) throws(Diagnostic) {
        var paragraph = row.styled.paragraph
        if let width { paragraph.maxWidth = min(width, paragraph.maxWidth ?? width) }
        let engine = try TextLayoutEngine(
            baseFont: row.styled.style.font, paragraph: paragraph, library: fonts)
        let sentences = try row.styled.texts.map { text throws(Diagnostic) in
            try Self.set(text, of: row.styled, script: row.script, with: engine)
        }
        if let blank = sentences.firstIndex(where: \.whole.inkBounds.isNull) {
            let name = sentences.count == 1 ? "the text" : "text \(blank + 1)"
            throw Diagnostic("\(name) has nothing to draw", hint: "give at least one visible character")
        }
        var warnings = engine.warnings
        if row.styled.style.paint.border != nil,
            sentences.flatMap(\.whole.clusters).flatMap(\.glyphs).allSatisfy(\.glyph.isColored)
        {
            warnings.append(Diagnostic("the outline has no effect on colour glyphs", option: "outline"))
        }
        let blockWidth = sentences.map(\.whole.width).max() ?? 0
        styled = row.styled
        script = row.script
        self.sentences = sentences.map { $0.widened(to: blockWidth) }
        self.engine = engine
        self.warnings = warnings
        self.fonts = fonts
    }

    /// The row of an image or a button.
    init(_ row: Document.Row, objectOfSize size: Point, fonts: FontLibrary) throws(Diagnostic) {
        styled = row.styled
        script = row.script
        sentences = [SentenceLayout(TextLayout(objectOfSize: size))]
        engine = try TextLayoutEngine(
            baseFont: styled.style.font, paragraph: styled.paragraph, library: fonts)
        warnings = []
        self.fonts = fonts
    }

    var layouts: [TextLayout] { sentences.map(\.whole) }

    /// Whether a browser sets the text, and so makes room for the swaps.
    var isRealText: Bool { styled.style.font.realText != nil }

    /// The finished row, with its stand-ins, the shapes of its glyphs along their axes, and room for those.
    func playing(_ planned: PlannedRow) throws(Diagnostic) -> MotionTree.Row {
        var motion = planned.motion
        var extras = ExtraGlyphs()
        extras.standIns = try StandInChooser(for: motion, of: self).chosen
        if isRealText {
            let standIns = String(extras.standIns.values.flatMap { $0.values.joined() }.map(\.character))
            extras.typefaces = try typefaces(alsoDrawing: standIns)
        } else if let variations = try RowVariations(motion, layouts: layouts, period: planned.period) {
            let varied = try MasterSetter(self, variations: variations).clusters()
            extras.varied = varied.mapValues { ($0.glyphs, $0.timeline) }
            try motion.makeRoom(for: varied, in: sentences, period: planned.period)
        }
        return MotionTree.Row(styled, layouts: layouts, motion: motion, extras: extras)
    }

    private func typefaces(alsoDrawing standIns: String) throws(Diagnostic) -> [FontSettings: [Typeface]] {
        var texts = [styled.style.font: ""]
        for span in styled.texts.flatMap(\.spans) { texts[span.style.font, default: ""] += span.text }
        var typefaces: [FontSettings: [Typeface]] = [:]
        for (font, text) in texts where !font.isOfPage {
            typefaces[font] = try engine.typefaces(
                for: font, features: styled.features, drawing: text + standIns)
        }
        return typefaces
    }

    /// The row's texts, unwrapped, at another place on the axes of their fonts.
    func layouts(shiftedBy shifts: [String: Double]) throws(Diagnostic) -> [TextLayout] {
        var paragraph = styled.paragraph
        paragraph.maxWidth = nil
        let engine = try TextLayoutEngine(baseFont: styled.style.font, paragraph: paragraph, library: fonts)
        return try styled.texts.map { text throws(Diagnostic) in
            try Self.set(text, of: styled, script: script, with: engine, shiftedBy: shifts).whole
        }
    }

    private static func set(
        _ text: StyledText, of row: StyledRow, script: RowScript, with engine: TextLayoutEngine,
        shiftedBy shifts: [String: Double] = [:]
    ) throws(Diagnostic) -> SentenceLayout {
        let spans = text.spans.map { span in
            var font = span.style.font
            font.axisShifts = shifts
            return TextSpan(span.text, font: font)
        }
        let findsWords = script.calls.contains { $0.split == .word }
        return try SentenceSetter(
            spans, swaps: text.swaps, engine: engine, features: row.features, findsWords: findsWords
        ).layout()
    }
}

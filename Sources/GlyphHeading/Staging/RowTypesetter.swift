import GlyphEffects
import GlyphGraphics
import GlyphSupport
import GlyphTypeset

/// Sets the texts of one row, and later the other glyphs that its motion turns out to need.
struct RowTypesetter {
    let row: Document.Row
    let engine: TextLayoutEngine
    let request: RowRequest
    let warnings: [Diagnostic]
    private let fonts: FontLibrary

    /// One for each row of a document.
    static func all(for document: Document, fonts: FontLibrary) throws(Diagnostic)
        -> [RowTypesetter]
    {
        var typesetters: [RowTypesetter] = []
        var rows = document.rows[...]
        while let row = rows.popFirst() {
            switch row.piece {
            case nil:
                typesetters.append(try RowTypesetter(row, fonts: fonts))
            case .image(_, let size):
                typesetters.append(try RowTypesetter(row, pieceOfSize: size, fonts: fonts))
            case .plate(let plate):
                let label = try RowTypesetter(rows.removeFirst(), fonts: fonts)
                let box = label.request.sentences.map(\.whole).labelBox
                let size = Point(box.width, box.height) + plate.padding * 2
                let wholeSize = Point(size.x.rounded(.up), size.y.rounded(.up))
                typesetters += [try RowTypesetter(row, pieceOfSize: wholeSize, fonts: fonts), label]
            }
        }
        return typesetters
    }

    private init(_ row: Document.Row, pieceOfSize size: Point, fonts: FontLibrary) throws(Diagnostic) {
        self.row = row
        self.fonts = fonts
        engine = try TextLayoutEngine(baseFont: row.style.font, paragraph: row.paragraph, library: fonts)
        warnings = []
        let layout = TextLayout(pieceOfSize: size, fontSize: row.style.font.size)
        request = try RowRequest(row.script, sentences: [SentenceLayout(layout)])
    }

    private init(_ row: Document.Row, fonts: FontLibrary) throws(Diagnostic) {
        let engine = try TextLayoutEngine(baseFont: row.style.font, paragraph: row.paragraph, library: fonts)
        let sentences = try row.texts.map { text throws(Diagnostic) in
            try Self.set(text, of: row, with: engine)
        }
        var warnings = engine.warnings
        if row.style.paint.border != nil,
            sentences.flatMap(\.whole.clusters).flatMap(\.glyphs).allSatisfy(\.glyph.isColored)
        {
            warnings.append(Diagnostic("the outline has no effect on colour glyphs"))
        }
        self.row = row
        self.engine = engine
        self.fonts = fonts
        self.warnings = warnings
        request = try RowRequest(row.script, sentences: sentences)
    }

    func staged(_ plan: MotionPlan.Row) throws(Diagnostic) -> StagedRow {
        var staged = StagedRow(
            plan: plan, arc: Arc(for: row, sentences: request.sentences),
            standIns: try StandIns(for: plan, of: row, engine: engine))
        if row.script.isRealText { staged.typefaces = try typefaces(drawing: staged.standIns) }
        guard let variations = try RowVariations(plan) else { return staged }

        let varied = try MasterSetter(self, variations: variations).clusters()
        staged.variedClusters = varied
        try staged.plan.makeRoom(for: variations, in: request.sentences) { text, cluster, place in
            varied[text][cluster]?.growth(at: place.components) ?? 0
        } ink: { text, cluster in
            varied[text][cluster]?.glyphs.union(of: \.bounds) ?? .null
        }
        return staged
    }

    private func typefaces(drawing standIns: StandIns) throws(Diagnostic) -> [FontSettings: [Typeface]] {
        var texts = [row.style.font: ""]
        for span in row.texts.flatMap(\.spans) { texts[span.style.font, default: ""] += span.text }
        let features = row.script.main.effect.definition.features
        var typefaces: [FontSettings: [Typeface]] = [:]
        for (font, text) in texts where !font.isOfPage {
            typefaces[font] = try engine.typefaces(
                for: font, features: features, drawing: text + standIns.characters)
        }
        return typefaces
    }

    /// The row's texts, unwrapped, at another place on the axes of their fonts.
    func layouts(shiftedBy shifts: [String: Double]) throws(Diagnostic) -> [TextLayout] {
        var paragraph = row.paragraph
        paragraph.maxWidth = nil
        let engine = try TextLayoutEngine(baseFont: row.style.font, paragraph: paragraph, library: fonts)
        return try row.texts.map { text throws(Diagnostic) in
            try Self.set(text, of: row, with: engine, shiftedBy: shifts).whole
        }
    }

    private static func set(
        _ text: Document.Text, of row: Document.Row, with engine: TextLayoutEngine,
        shiftedBy shifts: [String: Double] = [:]
    ) throws(Diagnostic) -> SentenceLayout {
        let spans = text.spans.map { span in
            var font = span.style.font
            font.axisShifts = shifts
            return TextSpan(span.text, font: font)
        }
        let setter = SentenceSetter(
            spans, swaps: text.script.swaps.map(\.alternatives), engine: engine,
            features: row.script.main.effect.definition.features,
            findsWords: row.script.plays.contains { $0.split == .word })
        return try setter.layout()
    }
}

extension [TextLayout] {
    /// What the plate of a button must hold: the lines of all its texts, and any ink that reaches beyond them sideways.
    var labelBox: Rect {
        var box = union(of: \.box)
        let ink = union(of: \.inkBounds)
        box.minX = Swift.min(box.minX, ink.minX)
        box.maxX = Swift.max(box.maxX, ink.maxX)
        return box
    }
}

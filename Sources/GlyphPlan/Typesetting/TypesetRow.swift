import GlyphGraphics
import GlyphHeading
import GlyphMotionTree
import GlyphPlatform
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

extension Document {
    /// The steps of a binary search. Eight find the width within 3 %, even for a line a thousand em long.
    private static let searchStepCount = 8

    /// The boxes with their texts set. To fill a canvas, the rows wrap at the width that lets them be largest.
    func typeset(with fonts: FontLibrary) throws(Diagnostic) -> Box<TypesetRow> {
        let unwrapped = try typeset(with: fonts, wrappingAt: nil)
        guard canvas.isFilled, !target.isRealText, let room = canvas.room, !root.leaves.isEmpty else {
            return unwrapped
        }
        func zoom(for extent: Rect) -> Double { min(room.width / extent.width, room.height / extent.height) }
        var bestWidth: Double?
        var bestZoom = zoom(for: extent(of: unwrapped))
        var wide = extent(of: unwrapped).width
        var narrow = min(root.allRows.map(\.styled.style.font.size).min() ?? 1, wide)
        for _ in 0..<Self.searchStepCount {
            let width = sqrt(narrow * wide)
            let extent = extent(of: try typeset(with: fonts, wrappingAt: width))
            if zoom(for: extent) > bestZoom {
                // A word may be wider than was asked for, which is no fault here.
                bestWidth = max(width, extent.width)
                bestZoom = zoom(for: extent)
            }
            let isTooTall = extent.height / room.height > max(extent.width, width) / room.width
            if isTooTall { narrow = width } else { wide = width }
        }
        return bestWidth == nil ? unwrapped : try typeset(with: fonts, wrappingAt: bestWidth)
    }

    /// A row on a curve or on a button keeps its lines.
    private func typeset(with fonts: FontLibrary, wrappingAt width: Double?) throws(Diagnostic) -> Box<
        TypesetRow
    > {
        try root.mapLeaves { leaf throws(Diagnostic) in
            switch leaf.content {
            case .text:
                return .init(
                    try TypesetRow(
                        leaf.row, wrappingAt: leaf.row.styled.curve == 0 ? width : nil, fonts: fonts))
            case .image(let photo, let size):
                return .init(
                    try TypesetRow(leaf.row, objectOfSize: size, fonts: fonts),
                    content: .image(photo, size: size))
            case .button(let plate, let label):
                let label = try TypesetRow(label, fonts: fonts)
                let box = label.layouts.labelBox
                let size = Point(box.width, box.height) + plate.padding * 2
                let row = try TypesetRow(
                    leaf.row, objectOfSize: Point(size.x.rounded(.up), size.y.rounded(.up)), fonts: fonts)
                return .init(row, content: .button(plate, label: label))
            }
        }
    }

    /// What the line boxes of all rows cover, one below another.
    private func extent(of root: Box<TypesetRow>) -> Rect {
        let leaves = root.leaves
        let boxes = leaves.map { $0.row.layouts.union(of: \.box) }
        let gaps = zip(leaves, leaves.dropFirst()).map { canvas.spacing(between: $0, and: $1) }.reduce(0, +)
        return Rect(
            width: max(boxes.map(\.width).max() ?? 0, 1),
            height: max(boxes.reduce(gaps) { $0 + $1.height }, 1))
    }
}

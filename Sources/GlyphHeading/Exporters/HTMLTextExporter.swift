import GlyphCSS
import GlyphEffects
import GlyphGraphics
import GlyphHTML
import GlyphSupport

/// Real text to paste into a page, which the browser sets and wraps.
struct HTMLTextExporter: InlineExporter {
    let features: Set<Feature> = [.trigger, .darkVariant, .currentColor, .fluidLength]
    let settings: Set<Export.Setting> = [.embedding, .realText]
    let writesRealText = true

    private static let otherFormat = "use the html format, which is a picture"

    func fragment(of rendering: Rendering, as export: Export, sidecars: Sidecars?) throws(Diagnostic)
        -> Warned<(markup: [UInt8], files: [Sidecars.File])>
    {
        let source = rendering.document
        let text = RealText(
            rows: zip(source.rows, rendering.rows).map(RealText.Row.init), box: RealText.Box(source),
            scene: rendering.scene)
        let options = HTMLTextDocument.Options(
            tag: export.tag, embedsFonts: export.embedsFonts,
            embedding: try export.embedding(sidecars: sidecars))
        let document = try HTMLTextDocument(text, options: options)
        return Warned(
            (Array(document.markup.utf8), document.sidecars), warnings: Self.warnings(about: source))
    }

    func refuseWhatItCannotShow(in document: Document, planned plan: MotionPlan) throws(Diagnostic) {
        guard !document.rows.isEmpty else {
            throw Diagnostic("html-text needs a text", hint: Self.otherFormat)
        }
        guard document.canvas.background?.cover == nil, document.rows.allSatisfy({ $0.piece == nil }) else {
            throw Diagnostic(
                "html-text has only text, and no photo, image or button",
                hint: "put those in the page itself, or write svg or html")
        }
        guard document.rows.allSatisfy({ $0.curve == 0 }) else {
            throw Diagnostic("html-text cannot set text on a curve", hint: Self.otherFormat)
        }
        if let axis = plan.rows.flatMap(\.axes).first {
            throw Diagnostic(
                "html-text cannot move letters along the font axis \(axis), as breathe does",
                hint: Self.otherFormat)
        }
        let layers = plan.rows.flatMap(\.phases).flatMap(\.units).flatMap(\.layers)
        if layers.contains(where: { if case .traced = $0.look { true } else { false } }) {
            throw Diagnostic(
                "html-text cannot play draw, as it has no outlines to trace", hint: Self.otherFormat)
        }
    }

    private static func warnings(about document: Document) -> [Diagnostic] {
        let style = document.canvas.givenStyle
        let carriers = document.rows.filter(\.style.font.isOfPage).flatMap(\.script.plays).map(
            \.effect.definition)
        var warnings = carriers.filter(\.carriesLetters).map {
            Diagnostic(
                "\($0.name) cannot know where the page's font puts each letter, so some may jump",
                hint: "choose a font", remedy: .useAVariableFont)
        }
        var leftOut: [String] = []
        if style.canvas != nil { leftOut.append("canvas") }
        if style.hasBackground, style.wavyEdge != .none { leftOut.append("wavy edge") }
        if style.hasBackground, style.decoration != .none { leftOut.append("decoration") }
        warnings += leftOut.map { Diagnostic("html-text has no \($0), so that is left out") }
        if document.rows.flatMap(\.textPaints).contains(where: { $0.border != nil && $0.hasGradient }) {
            warnings.append(
                Diagnostic("in html-text, an outline covers the edge of a gradient", hint: otherFormat))
        }
        return warnings
    }
}

extension RealText.Row {
    fileprivate init(_ row: Document.Row, staged: StagedRow) {
        self.init(plan: staged.plan, script: row.script, style: row.style)
        spanStyles = row.texts.map { $0.spans.map(\.style) }
        barPaints = row.texts.map(\.barPaints)
        plannedAlignment = row.paragraph.alignment
        typefaces = staged.typefaces
        let given = row.givenStyle
        paragraph.size = given[.size]
        paragraph.letterSpacing = given[.letterSpacing]
        paragraph.lineSpacing = given[.lineSpacing]
        paragraph.maxWidth = given[.maxWidth]
        paragraph.alignment = given.alignment
        standIns = { alphabet, text, index in
            let cluster = staged.plan.layouts[text].clusters[index]
            return staged.standIns[alphabet, text: text, cluster: index].map {
                RealText.StandIn(String($0.character), squeeze: $0.squeeze(for: cluster))
            }
        }
    }
}

extension RealText.Box {
    fileprivate init(_ document: Document) {
        self.init()
        let given = document.canvas.givenStyle
        // The box around several rows has the page's size, so there an em is worked out from the largest row's.
        let largest = document.rows.max { $0.style.font.size < $1.style.font.size }
        let em = (document.rows.count > 1 ? largest?.givenStyle[.size] : nil) ?? .em(1)
        background = given.background
        darkBackground = given.darkBackground
        // In a picture, a canvas or a shadow adds room of its own, so the padding beside one may be 0.
        // Real text gets no such room, and so keeps at least the usual padding.
        let usual = given.hasBackground ? Length.em(0.5) : nil
        let hasMoreRoom =
            given.canvas != nil || document.rows.flatMap(\.textPaints).contains { $0.shadow != nil }
        var own = given[.padding]
        if hasMoreRoom, let usual { own = own?.atLeast(usual) }
        padding = (own ?? usual)?.replacingEm(with: em)
        cornerRadius = given.hasBackground ? given[.cornerRadius]?.replacingEm(with: em) : nil
        rowSpacing = given[.rowSpacing]
    }
}

import GlyphEffects
import GlyphFiles
import GlyphGraphics
import GlyphScene
import GlyphSupport
import GlyphTypeset

/// Makes headings, and holds what outlives any one of them: the fonts, which files may be read, and the limits.
///
/// Many threads may use one at once. A copy shares its fonts, and can be given limits or a cancellation of its own.
package struct Renderer: Sendable {
    /// A blue that reads on light and on dark pages.
    package static let defaultColor = Paint(hex: 0x007AFF)

    /// Learns of each font file that is opened, and says which may be.
    package let inputs: InputFiles
    package var limits = RenderLimits()
    /// Asked between the stages, and between batches of frames.
    package var cancellation = Cancellation.never
    private let fonts: FontLibrary

    package init(inputs: InputFiles = InputFiles()) {
        self.inputs = inputs
        fonts = FontLibrary(inputs: inputs)
    }

    /// The heading as a file.
    package func export(_ heading: Heading, as export: Export) throws(Diagnostic) -> Warned<Asset> {
        let rendering = try render(heading, for: export.format)
        let file = try export.format.exporter.write(rendering.output, as: export)
        return Warned(
            Asset(file.output, of: rendering.output.scene), warnings: rendering.warnings + file.warnings)
    }

    /// Takes a heading through every stage but the last: resolves it, sets its text, plans its motion and builds its scene.
    ///
    /// - Parameter returnsToStill: Whether a finite change goes full circle, to end on its first text.
    package func render(_ heading: Heading, for format: Format = .svg, returnsToStill: Bool = false)
        throws(Diagnostic) -> Warned<Rendering>
    {
        let exporter = format.exporter
        let defaultColor = exporter.medium == .fragment ? .currentColor : Self.defaultColor
        var document = try Document(heading, defaultColor: defaultColor, limits: limits)
        let lostFeatures = Feature.allCases.filter {
            !exporter.features.contains($0) && $0.isUsed(in: document)
        }
        // A loop that waits for a trigger eases in from rest, so a lost trigger must not be planned for.
        if lostFeatures.contains(.trigger) { document.trigger = .load }

        let requests = try document.rows.map { row throws(Diagnostic) in
            let playback = Playback(
                repeats: row.repeats, trigger: document.trigger, returnsToStill: returnsToStill)
            return try typeset(row, playback: playback)
        }
        let plan = try MotionPlan(requests.map(\.output))
        try cancellation.check()
        let scene = try SceneBuilder(document: document, plan: plan).scene()
        try cancellation.check()

        let rendering = Rendering(
            document: document, plan: plan, scene: scene, limits: limits, cancellation: cancellation)
        let warnings =
            heading.allFileWarnings + requests.flatMap(\.warnings)
            + lostFeatures.map { $0.warningOfLoss(in: format) }
        return Warned(rendering, warnings: warnings)
    }

    /// Which font would draw each part of some texts, in a heading's own style.
    package func fontRuns(in texts: [String], styledAs heading: Heading) throws(Diagnostic)
        -> [TextLayoutEngine.FontRun]
    {
        try TextCheck.check(texts, clusterLimit: limits.clusters)
        let font = try heading.fontSettings()
        let engine = try TextLayoutEngine(
            baseFont: font, paragraph: ParagraphSettings(alignment: .leading), library: fonts)
        return try texts.map { text throws(Diagnostic) in
            try engine.fontRuns(in: [TextSpan(text, font: font)])
        }
        .flatMap { $0 }
    }

    /// Whether the fonts of a heading's own style can be opened as it asks.
    package func canOpenFonts(of heading: Heading) -> Bool {
        (try? fontRuns(in: [], styledAs: heading)) != nil
    }

    /// Sets the texts of a row, and says how its effect is to play on them.
    private func typeset(_ row: Document.Row, playback: Playback) throws(Diagnostic) -> Warned<RowRequest> {
        let definition = row.effect.definition
        let engine = try TextLayoutEngine(baseFont: row.style.font, paragraph: row.paragraph, library: fonts)
        let layouts = try row.texts.map { text throws(Diagnostic) in
            try cancellation.check()
            let spans = text.spans.map { TextSpan($0.text, font: $0.style.font) }
            return try engine.layout(spans, features: definition.features, findsWords: row.split == .word)
        }
        let role: MotionPlan.Phase.Role =
            definition.isEntrance(textCount: row.texts.count) ? .entrance : .loop
        let step = RowRequest.Step(role, effect: row.effect, split: row.split, playback: playback)
        let request = RowRequest(
            texts: row.texts.map(\.string), layouts: layouts, fontSize: row.style.font.size, steps: [step])
        return Warned(request, warnings: engine.warnings)
    }
}

extension Heading {
    /// What the templates and effect files of the heading and its rows say, that may not be what was meant.
    fileprivate var allFileWarnings: [Diagnostic] {
        let ofParts = parts.flatMap { $0.fileWarnings + $0.effect.fileWarnings }
        return (fileWarnings + ofParts).uniqued { $0 }
    }
}

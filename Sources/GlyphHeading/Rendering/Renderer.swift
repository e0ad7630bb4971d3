import GlyphEffects
import GlyphFiles
import GlyphGraphics
import GlyphPhoto
import GlyphScene
import GlyphSupport
import GlyphTypeset

/// Makes headings, and holds what outlives any one of them: the fonts and the photos, which files may be read, and the limits.
///
/// Many threads may use one at once. A copy shares its fonts, and can be given limits or a cancellation of its own.
package struct Renderer: Sendable {
    /// A blue that reads on light and on dark pages.
    package static let defaultColor = Paint(hex: 0x007AFF)
    /// The least seconds for which a loop plays after an entrance, in a picture that must then start over.
    private static let timeBeforeStartingOver = 4.0

    /// Learns of each font or picture that is opened, and says which may be.
    package let inputs: InputFiles
    package var limits = RenderLimits()
    /// Asked at each layout, clip and layer.
    package var cancellation = Cancellation.never
    private let fonts: FontLibrary
    private let photos: PhotoLibrary

    package init(inputs: InputFiles = InputFiles()) {
        self.inputs = inputs
        fonts = FontLibrary(inputs: inputs)
        photos = PhotoLibrary(inputs: inputs)
    }

    /// The heading as a file.
    package func export(_ heading: Heading, as export: Export) throws(Diagnostic) -> Warned<Asset> {
        if export.format.exporter.drawsFrames { Workers.startEarly() }
        let rendering = try render(heading, as: export)
        let file = try rendering.output.file(as: export)
        return Warned(
            Asset(file.output, of: rendering.output.scene), warnings: rendering.warnings + file.warnings)
    }

    /// Takes a heading through every stage but the last: resolves it, sets its text, plans its motion and builds its scene.
    ///
    /// - Parameter conditions: How a finite motion ends, and whether every motion is finite.
    package func render(
        _ heading: Heading, as export: Export = Export(),
        under conditions: PlayingConditions = PlayingConditions()
    )
        throws(Diagnostic) -> Warned<Rendering>
    {
        try cancellation.governing { () throws(Diagnostic) in
            let exporter = export.format.exporter
            // Only a format that cannot be partly transparent has anything behind the canvas.
            let paper =
                exporter.settings.contains(.matte) ? try export.matte?.matteColor() ?? heading.paper : nil
            var settled = try settlingColors(
                of: heading, on: paper, orInTheDark: nil, isInline: exporter.medium == .fragment)
            if exporter.medium == .fragment, settled.standsOnPage { settled = settled.followingPageScheme }
            return try render(settled, for: export.format, on: paper ?? Ground.white, under: conditions)
        }
    }

    /// The heading with colours that show wherever it leaves them open.
    ///
    /// - Parameters:
    ///   - page: What shows through the canvas; `nil` if that is not known.
    ///   - darkPage: The same in the dark scheme.
    package func settlingColors(
        of heading: Heading, on page: RGBA?, orInTheDark darkPage: RGBA?, isInline: Bool = false
    )
        throws(Diagnostic) -> Heading
    {
        try ColorChooser(
            usualColor: isInline ? .currentColor : Self.defaultColor, lightPage: Ground(page),
            darkPage: Ground(darkPage), photos: photos
        ).settling(heading)
    }

    private func render(
        _ heading: Heading, for format: Format, on paper: RGBA, under conditions: PlayingConditions
    )
        throws(Diagnostic) -> Warned<Rendering>
    {
        let exporter = format.exporter
        let defaultColor = exporter.medium == .fragment ? .currentColor : Self.defaultColor
        var document = try Document(
            heading, defaultColor: defaultColor, limits: limits, isRealText: exporter.writesRealText,
            photos: photos)
        if exporter.medium != .fragment { try document.checkVariablesHaveFallbacks(for: format) }
        let lostFeatures = Feature.allCases.filter {
            !exporter.features.contains($0) && $0.isUsed(in: document)
        }
        // A loop that waits for a trigger eases in from rest, so a lost trigger must not be planned for.
        if lostFeatures.contains(.trigger) { document.trigger = .load }

        if !exporter.writesRealText {
            document = try CanvasFiller(fonts: fonts).wrapping(document)
        }
        let typesetters = try RowTypesetter.all(for: document, fonts: fonts)
        let requests = typesetters.map(\.request)
        let repeats = document.repeats ?? conditions.roundsInPlaceOfForever.map(Repeat.times)
        var conditions = conditions
        conditions.trigger = document.trigger
        var plan = try MotionPlan(requests, conditions: conditions)
        let startsOver = plan.hasEndlessTail && exporter.loopsOnlyAsWhole
        if startsOver {
            conditions.roundsInPlaceOfForever = Int(
                (Self.timeBeforeStartingOver / plan.period).rounded(.up))
            plan = try MotionPlan(requests, conditions: conditions)
        }
        try cancellation.check()
        try exporter.refuseWhatItCannotShow(in: document, planned: plan)
        let rows = try zip(typesetters, plan.rows).map { typesetter, row throws(Diagnostic) in
            try typesetter.staged(row)
        }
        var scene = try SceneBuilder(document: document, plan: plan, rows: rows).scene()
        try refuseIdleTrigger(of: document, in: scene)
        scene.startsOver = startsOver
        if let background = document.canvas.background {
            Backdrop(
                background: background, repeats: repeats, loopsOnlyAsWhole: exporter.loopsOnlyAsWhole
            )
            .add(to: &scene)
        }
        let rendering = Rendering(
            document: document, plan: plan, scene: scene, paper: paper, rows: rows, limits: limits,
            cancellation: cancellation)
        var warnings = heading.allFileWarnings + document.rows.flatMap(\.warnings)
        warnings += typesetters.flatMap(\.warnings) + plan.warnings + rows.flatMap { $0.arc?.warnings ?? [] }
        if exporter.writesRealText, heading.label != nil {
            warnings.append(Diagnostic("real text is its own name, so the label has no effect on html-text"))
        }
        warnings += lostFeatures.map { $0.warningOfLoss(in: format) }
        return Warned(rendering, warnings: warnings)
    }

    private func refuseIdleTrigger(of document: Document, in scene: Scene) throws(Diagnostic) {
        guard document.trigger == .hover || document.trigger == .click, !scene.isAnimated,
            let change = document.rows.first(where: { $0.texts.count > 1 })?.script.main.effect
        else { return }
        throw Diagnostic(
            "\(change.name) moves nothing between texts that are the same, so the trigger has nothing to start",
            hint: "give texts that differ, or use the slide effect")
    }

    /// Which font would draw each part of some phrases, in a heading's own style.
    package func fontRuns(in phrases: [Phrase], styledAs heading: Heading) throws(Diagnostic)
        -> [TextLayoutEngine.FontRun]
    {
        try TextCheck.check(phrases.map(\.wholeText), clusterLimit: limits.clusters)
        let style = SpanStyle(
            font: try heading.fontSettings(),
            paint: SpanPaint(color: Self.defaultColor, darkColor: nil))
        let engine = try TextLayoutEngine(
            baseFont: style.font, paragraph: ParagraphSettings(alignment: .leading), library: fonts)
        var flattener = PhraseFlattener(style: heading.style, resolvedAs: style)
        var runs: [TextLayoutEngine.FontRun] = []
        for phrase in phrases {
            let spans = try flattener.flatten(phrase.listingAlternatives).spans
            runs += try engine.fontRuns(in: spans.map { TextSpan($0.text, font: $0.style.font) })
        }
        return runs
    }

    /// What identifies each font that would draw some of a heading. A heading that cannot be drawn has none.
    package func fontEditions(drawing heading: Heading) -> [String] {
        let runs = heading.parts.flatMap { part in (try? fontRuns(in: part.phrases, styledAs: part)) ?? [] }
        return runs.map { $0.family + " " + $0.edition }.uniqued(by: \.self)
    }

    /// Whether the fonts of a heading's own style can be opened as it asks.
    package func canOpenFonts(of heading: Heading) -> Bool {
        (try? fontRuns(in: [], styledAs: heading)) != nil
    }
}

extension Heading {
    /// What the templates and effect files of the heading and its rows say, that may not be what was meant.
    fileprivate var allFileWarnings: [Diagnostic] {
        let ofParts = parts.flatMap { $0.fileWarnings + $0.effects.flatMap(\.fileWarnings) }
        return (fileWarnings + ofParts).uniqued { $0 }
    }
}

import GlyphEffects
import GlyphExport
import GlyphFiles
import GlyphHeading
import GlyphResources
import GlyphSVG
import GlyphScene
import GlyphSettings
import GlyphSupport

/// One page that shows a text in several effects and templates, each on a card.
package struct PreviewPage {
    /// What one card shows.
    package struct Subject: Sendable {
        package enum Kind: String, CaseIterable, Sendable {
            case effect, template
        }

        package let kind: Kind
        /// A built-in name, or a path.
        package let name: String

        package init(_ kind: Kind, _ name: String) {
            self.kind = kind
            self.name = name
        }

        /// Every built-in effect that moves, and every template.
        package static var builtIn: [Subject] {
            let effects = Catalog.effectNames.filter { $0 != Effect.none.name }
            return effects.map { Subject(.effect, $0) } + Catalog.templateNames.map { Subject(.template, $0) }
        }
    }

    /// How to make the heading of one card again.
    package struct Instructions {
        package let subject: Subject
        package let texts: [String]
        /// The shared settings that have an effect on it.
        package let settings: [Setting]
        package let fileName: String
    }

    /// The options that each card settles for itself.
    private static let ownOptions = ["effect", "template", "format", "animation", "kit"]
    /// The most seconds that the page's scrubber covers.
    private static let longestScrub = 60.0

    private let texts: [String]
    private let sharedSettings: [Setting]
    private let job: Job
    private var cards: [PreviewCard] = []
    /// Whether to leave out a card that needs a variable font, if the text has none, and not to fail.
    package var skipsWhatFontLacks = false
    package private(set) var warnings: [Diagnostic] = []

    /// - Parameters:
    ///   - texts: With none, each card shows a text of its own.
    ///   - settings: For all cards. Each passes over the parameters of other effects.
    package init(texts: [String], settings: [Setting], job: Job) {
        self.texts = texts
        sharedSettings = settings.filter { !Self.ownOptions.contains($0.name) }
        self.job = job
    }

    /// - Parameters:
    ///   - choice: The setting that names the subject.
    ///   - command: Words the line that a reader can copy.
    package mutating func add(_ subject: Subject, chosenBy choice: Setting, command: (Instructions) -> String)
        throws
    {
        var request = try RenderRequest([choice], defaults: sharedSettings, catalog: job.catalog)
        warnings += sharedSettings.filter { Option.named($0.name) != nil }.compactMap {
            $0.warningOfHiddenParameter(in: request.heading)
        }
        let keepsOwnTexts = subject.kind == .template && texts.isEmpty
        let shownTexts = keepsOwnTexts ? [] : request.heading.textsToShow(from: texts)
        if !keepsOwnTexts { try request.setTexts(shownTexts, catalog: job.catalog) }
        // A sentence with a swap cannot also change as a whole.
        let parts = request.heading.parts
        if parts.contains(where: { $0.phrases.count > 1 && $0.phrases.contains(where: \.hasSwap) }) { return }

        let usedSettings = sharedSettings.filter { setting in
            Option.named(setting.name) != nil || parts.contains { $0.parameter(named: setting.name) != nil }
        }
        let title = Path.stem(of: subject.name)
        let instructions = Instructions(
            subject: subject, texts: shownTexts, settings: usedSettings, fileName: title + ".svg")
        let summary =
            switch subject.kind {
            case .effect: request.heading.effect.definition.summary
            case .template: try job.catalog.template(choice).summary
            }
        do {
            cards.append(
                try PreviewCard(
                    request, kind: subject.kind, title: title, summary: summary,
                    command: command(instructions),
                    renderer: job.renderer))
        } catch let fault as Diagnostic where skipsWhatFontLacks && fault.remedy == .useAVariableFont {
            warnings.append(Diagnostic("\(title) is left out, as it needs a variable font"))
        }
    }

    package func html() throws -> String {
        let sections = try section("Effects", of: .effect) + section("Templates", of: .template)
        let longestPeriod = cards.map { $0.scene.leadIn + $0.scene.period }.max() ?? 0
        return TextTemplate("preview/page.html").filled(with: [
            "STYLE": TextTemplate("web/base.css").text + TextTemplate("preview/page.css").text,
            "SCRIPT": Self.script, "SECTIONS": sections,
            "SPAN": longestPeriod.clamped(to: 1...Self.longestScrub).rounded(.up).decimal(),
        ])
    }

    /// The page is one file, so its modules are joined, and need not import each other.
    private static var script: String {
        let modules = [
            TextTemplate("web/clipboard.js"), TextTemplate("web/player.js"), TextTemplate("preview/page.js"),
        ]
        let lines = modules.flatMap { $0.text.split(separator: "\n") }.filter { !$0.hasPrefix("import ") }
        return lines.joined(separator: "\n") + "\n"
    }

    private func section(_ title: String, of kind: Subject.Kind) throws -> String {
        let ownCards = try cards.filter { $0.kind == kind }.map { try $0.html() }
        guard !ownCards.isEmpty else { return "" }
        return TextTemplate("preview/section.html").filled(with: ["TITLE": title, "CARDS": ownCards.joined()])
    }
}

extension Heading {
    /// As many texts as the heading can play: those given, and a partner if a change has only one.
    package func textsToShow(from texts: [String]) -> [String] {
        let effect = parts[0].effect.definition
        if texts.isEmpty { return effect.kind == .change ? effect.sampleTexts : [effect.sampleTexts[0]] }
        if let drawnTexts = effect.drawnTexts {
            // An effect that counts needs texts with numbers in them.
            let usable = [texts, [effect.sampleTexts[0]] + texts].first { candidate in
                candidate.count >= effect.minimumTexts
                    && (try? drawnTexts(parts[0].effect, candidate)) != nil
            }
            return usable ?? effect.sampleTexts
        }
        guard effect.takesSeveralTexts else { return Array(texts.prefix(parts.count)) }
        guard texts.count < effect.minimumTexts else { return texts }
        let nextNumber = Int32(texts[0]).map { String(Int($0) + 1) }
        return texts + [nextNumber ?? "Glyphcast"]
    }
}

/// One effect or template on the preview page: its heading in CSS and in SMIL, a plot of its tracks, and its command.
struct PreviewCard {
    let kind: PreviewPage.Subject.Kind
    let scene: Scene
    private let title: String
    private let summary: String
    private let command: String
    private let files: [(syntax: AnimationSyntax, svg: Asset)]

    init(
        _ request: RenderRequest, kind: PreviewPage.Subject.Kind, title: String, summary: String,
        command: String,
        renderer: Renderer
    ) throws {
        self.kind = kind
        self.title = title
        self.summary = summary
        self.command = command
        let rendering = try renderer.render(request.heading).output
        scene = rendering.scene
        files = try AnimationSyntax.allCases.map { syntax in
            let export = Export(.svg, animation: syntax, glyphs: request.export.glyphs)
            let bytes = try rendering.file(as: export).output
            return (syntax, Asset(bytes, of: rendering.scene))
        }
    }

    func html() throws -> String {
        let plot = TrackPlot(scene)
        return TextTemplate("preview/card.html").filled(with: [
            "NAME": title.htmlEscaped, "SUMMARY": summary.htmlEscaped, "STAGES": files.map(stage).joined(),
            "COMMAND": command.htmlEscaped, "PERIOD": scene.period.decimal(),
            "END": scene.duration.isFinite ? scene.duration.decimal() : "", "PLOT": try plot.drawing.xml(),
            "LEGEND": try plot.legend.xml(),
        ])
    }

    /// The part of the card that plays one file, and offers it for download.
    private func stage(syntax: AnimationSyntax, svg: Asset) -> String {
        let fileName = syntax == .css ? "\(title).svg" : "\(title)-\(syntax.rawValue).svg"
        let kilobytes = Double(svg.bytes.count) / 1000
        return TextTemplate("preview/stage.html").filled(with: [
            "SVG": svg.markup.trimmed, "SYNTAX": syntax.rawValue.uppercased(), "NAME": title.htmlEscaped,
            "SIZE": kilobytes.decimal(places: 1), "DATA": svg.bytes.base64, "FILE": fileName.htmlEscaped,
        ])
    }
}

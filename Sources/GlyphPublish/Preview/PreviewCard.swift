import GlyphExport
import GlyphMotionTree
import GlyphResources
import GlyphSVG
import GlyphScene
import GlyphSettings
import GlyphSupport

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

import GlyphHeading
import GlyphResources
import GlyphSVG
import GlyphScene
import GlyphSettings
import GlyphSupport

/// One effect or template on the preview page.
package struct PreviewCard {
    private let name, summary: String
    private let isTemplate: Bool
    private let scene: Scene
    /// In the order of `AnimationSyntax`.
    private let files: [Asset]
    private let command: String

    /// - Parameter command: The line that writes the same heading.
    package init(
        _ recipe: RenderRequest, name: String, summary: String, isTemplate: Bool, command: String,
        renderer: Renderer
    ) throws {
        (self.name, self.summary, self.isTemplate, self.command) = (name, summary, isTemplate, command)
        let rendering = try renderer.render(recipe.heading).output
        scene = rendering.scene
        files = try AnimationSyntax.allCases.map { syntax in
            let export = Export(animation: syntax, glyphs: recipe.export.glyphs)
            return Asset(try export.format.exporter.write(rendering, as: export).output, of: rendering.scene)
        }
    }

    package static func page(_ cards: [PreviewCard]) throws -> String {
        let sections = try [("Effects", false), ("Templates", true)].map { title, isTemplate in
            let own = try cards.filter { $0.isTemplate == isTemplate }.map { try $0.html }
            return own.isEmpty
                ? ""
                : TextTemplate("preview/section.html").filled(with: ["TITLE": title, "CARDS": own.joined()])
        }
        let span = (cards.map(\.scene.period).max() ?? 0).clamped(to: 1...60).rounded(.up)
        return TextTemplate("preview/page.html").filled(with: [
            "STYLE": TextTemplate("preview/page.css").filled(with: [:]),
            "SCRIPT": TextTemplate("preview/page.js").filled(with: [:]),
            "SECTIONS": sections.joined(), "SPAN": span.decimal(),
        ])
    }

    private var html: String {
        get throws {
            let stages = zip(AnimationSyntax.allCases, files).map { syntax, file in
                TextTemplate("preview/stage.html").filled(with: [
                    "SVG": file.markup.trimmed, "SYNTAX": syntax.rawValue.uppercased(),
                    "NAME": name.htmlEscaped,
                    "SIZE": (Double(file.bytes.count) / 1000).decimal(places: 1), "DATA": file.bytes.base64,
                    "FILE": (name + (syntax == .css ? "" : "-smil") + ".svg").htmlEscaped,
                ])
            }
            let rounds = scene.playback.repeats.count
            let plot = TrackPlot(scene)
            return TextTemplate("preview/card.html").filled(with: [
                "NAME": name.htmlEscaped, "SUMMARY": summary.htmlEscaped, "STAGES": stages.joined(),
                "COMMAND": command.htmlEscaped,
                "PERIOD": scene.period.decimal(),
                "END": rounds.isFinite ? (scene.period * rounds).decimal() : "",
                "PLOT": try plot.drawing.xml(), "LEGEND": try plot.legend.xml(),
            ])
        }
    }
}

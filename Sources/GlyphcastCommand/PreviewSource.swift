import GlyphFiles
import GlyphHeading
import GlyphPublish
import GlyphSettings

/// What all the cards of a preview are made from.
struct PreviewSource {
    /// The options that each card settles for itself.
    private static let withheld = ["effect", "template", "format", "animation", "kit"]

    let texts: [String]
    let arguments: Arguments

    private var catalog: Catalog { arguments.job.catalog }
    private var renderer: Renderer { arguments.job.renderer }

    /// - Parameter option: "effect" or "template".
    func card(_ option: String, _ name: String) throws -> PreviewCard {
        let choice = Setting(option, .arguments([name]))
        let shared = arguments.heading.filter {
            !Self.withheld.contains($0.name)
        }
        // As defaults, the options of one effect are passed over by the others.
        var recipe = try RenderRequest([choice], defaults: shared, catalog: catalog)
        let effect = recipe.heading.effect.definition
        let given = option == "template" && texts.isEmpty ? [] : texts(for: recipe.heading)
        if !given.isEmpty { recipe.setTexts(given) }
        let foreign = shared.map(\.name).filter { name in
            Option.named(name) == nil
                && recipe.heading.parts.allSatisfy { $0.effect.definition.parameter(named: name) == nil }
        }
        let options =
            ["--\(option)=\(name)"]
            + arguments.headingWords(
                omitting: Self.withheld + foreign)
        let stem = Path.stem(of: name)
        let operands = given.map(\.escaped)
        let words =
            operands.contains { $0.hasPrefix("-") }
            ? options + ["-o", stem + ".svg", "--"] + operands : operands + options + ["-o", stem + ".svg"]
        return try PreviewCard(
            recipe, name: stem,
            summary: option == "template" ? catalog.template(choice).summary : effect.summary,
            isTemplate: option == "template",
            command: (["glyphcast", "render"] + words).map(\.shellQuoted).joined(separator: " "),
            renderer: renderer
        )
    }

    /// As many texts as the heading can play: the user's, and a partner if a change has only one.
    private func texts(for heading: Heading) -> [String] {
        let effect = heading.parts[0].effect.definition
        guard !texts.isEmpty else {
            return effect.kind == .change ? effect.sampleTexts : [effect.sampleTexts[0]]
        }
        guard effect.takesSeveralTexts else { return Array(texts.prefix(max(heading.rows.count, 1))) }
        guard texts.count < effect.minimumTexts else { return texts }
        return texts + [Int32(texts[0]).map { String(Int($0) + 1) } ?? "Glyphcast"]
    }
}

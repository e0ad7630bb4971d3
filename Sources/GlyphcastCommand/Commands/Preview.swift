import GlyphFiles
import Glyphcast

extension Command {
    static let preview = Command(
        name: "preview", usage: "[TEXT...] -o FILE [options]",
        summary: "Writes one page that shows a text in every effect and template.",
        discussion: "Repeat --effect or --template to show only those. Other options apply to all.",
        options: [
            OptionSpec("output", short: "o", .one("FILE"), "The page to write. Default: standard output.")
        ], takesHeadingOptions: true
    ) { arguments in
        var problems = Problems()
        func named(_ option: String) -> [String] {
            arguments.heading[option].flatMap { setting in problems.attempt(setting, setting.words) } ?? []
        }
        var (effects, templates) = (named("effect"), named("template"))
        if effects.isEmpty, templates.isEmpty {
            (effects, templates) = (Catalog.effectNames.filter { $0 != "none" }, Catalog.templateNames)
        }
        let source = PreviewSource(texts: try arguments.texts(), arguments: arguments)
        let choices = effects.map { ("effect", $0) } + templates.map { ("template", $0) }
        let cards = choices.compactMap { option, name in problems.attempt { try source.card(option, name) } }
        try problems.check()
        let page = Array(try PreviewCard.page(cards).utf8)
        guard let path = try arguments.text("output"), path != "-" else {
            return try Stream.output.write(page)
        }
        try Interruption.deferred { try File.write(page, to: path) }
    }
}

/// What all the cards of a preview are made from.
private struct PreviewSource {
    let texts: [String]
    let arguments: Arguments
    let catalog = Catalog()
    let fonts = FontLibrary()

    /// - Parameter option: "effect" or "template".
    func card(_ option: String, _ name: String) throws -> PreviewCard {
        let choice = Setting(option, .arguments([name]))
        let shared = arguments.heading.filter {
            !["effect", "template", "format", "animation", "kit"].contains($0.name)
        }
        // As defaults, the options of one effect are passed over by the others.
        var recipe = try Recipe([choice], defaults: shared, catalog: catalog)
        let effect = recipe.heading.effect.definition
        let given = option == "template" && texts.isEmpty ? [] : texts(for: recipe.heading)
        if !given.isEmpty { recipe.setTexts(given) }
        let foreign = shared.map(\.name).filter {
            Option.named($0) == nil && effect.parameter(named: $0) == nil
        }
        let options =
            ["--\(option)=\(name)"]
            + arguments.headingWords(
                omitting: ["effect", "template", "format", "animation", "kit"] + foreign)
        let stem = String(Path.name(of: name).prefix { $0 != "." })
        let operands = given.map(\.escaped)
        let words =
            operands.contains { $0.hasPrefix("-") }
            ? options + ["-o", stem + ".svg", "--"] + operands : operands + options + ["-o", stem + ".svg"]
        return PreviewCard(
            name: stem, isTemplate: option == "template",
            summary: option == "template" ? try catalog.template(choice).summary : effect.summary,
            scene: try recipe.heading.scene(fonts: fonts).output,
            files: try AnimationSyntax.allCases.map {
                try recipe.heading.export(Export(animation: $0, glyphs: recipe.export.glyphs), fonts: fonts)
                    .output
            },
            command: (["glyphcast", "render"] + words).map(\.shellQuoted).joined(separator: " "))
    }

    /// As many texts as the heading can play: the user's, and a partner if a change has only one.
    private func texts(for heading: Heading) -> [String] {
        let effect = (heading.rows.first ?? heading).effect.definition
        guard !texts.isEmpty else {
            return effect.name == "roll"
                ? ["2,019", "2,020", "2,137"]
                : effect.kind == .change ? ["Hello type", "Type hello"] : ["Hello type"]
        }
        guard effect.takesSeveralTexts else { return Array(texts.prefix(max(heading.rows.count, 1))) }
        guard texts.count < effect.minimumTexts else { return texts }
        return texts + [Int32(texts[0]).map { String(Int($0) + 1) } ?? "Glyphcast"]
    }
}

extension String {
    /// The text as a command's argument spells it.
    fileprivate var escaped: String {
        unicodeScalars.map { $0 == "\\" ? "\\\\" : $0 == "\n" ? "\\n" : String($0) }.joined()
    }
}

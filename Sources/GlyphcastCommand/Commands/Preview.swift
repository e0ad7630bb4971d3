import GlyphPublish
import GlyphSettings
import GlyphSupport

extension Command {
    static let preview = Command(
        name: "preview", usage: "[TEXT...] -o FILE [options]",
        summary: "Writes one page that shows a text in every effect and template.",
        discussion: "Repeat --effect or --template to show only those. Other options apply to all.",
        options: [
            OptionSpec("output", short: "o", .one("FILE"), "The page to write. Default: standard output.")
        ], takesHeadingOptions: true
    ) { arguments in
        var problems = DiagnosticList()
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
        let name = try arguments.outputPath.map(OutputName.init)
        if let name, name.namesAnotherFormat {
            try arguments.refuseInput(at: name.path)
            throw name.refusal(choices: ["html"])
        }
        try arguments.write(Array(PreviewCard.page(cards).utf8), to: name?.path)
        Console.report(name?.warnings(holding: .html) ?? [], as: .warning)
    }
}

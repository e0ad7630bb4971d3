import GlyphFiles
import GlyphPublish
import GlyphSettings
import GlyphSupport

extension Command {
    static let initialize = Command(
        name: "init", usage: "[DIR] [options]",
        summary: "Starts a glyphcast.yaml, with what a site generator needs to place its headings.",
        discussion:
            "It updates the schema, and each shortcode, partial or include that nobody has changed. It keeps any other file.",
        options: [
            OptionSpec("for", .choice(Generator.names), "The site's generator."),
            OptionSpec(
                "force", short: "f", .flag,
                "Replaces a glyphcast.schema.json that is not as Glyphcast made it."),
        ]
    ) { arguments in
        try arguments.allowOperands(1)
        let generator: Generator = try arguments.value("for") { try $0.choice() } ?? .html
        let starter = SiteStarter(for: generator, in: Path.expandingHome(arguments.operands.first ?? ""))
        try arguments.transaction(starter.writes).commitUninterrupted()
        try Console.print(starter.writes.map { "wrote \($0.path.printable)\n" }.joined())
        Console.report(starter.warnings, as: .warning)
        try Console.print("Next, run 'glyphcast build', and put this in a page:\n  \(generator.example)\n")
    }
}

import GlyphFiles
import GlyphPublish
import GlyphSettings
import GlyphSupport

extension Command {
    static let initialize = Command(
        name: "init", usage: "[DIR] [options]",
        summary:
            "Starts a glyphcast.yaml, with a rule for apply, and what a generator needs to place named headings.",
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
        try Console.print("To animate the pages' own headings, run:\n  \(generator.commands)\n")
        guard let example = generator.example else { return }
        try Console.print(
            "For a named heading, run 'glyphcast build', and put this in a page:\n  \(example)\n")
    }
}

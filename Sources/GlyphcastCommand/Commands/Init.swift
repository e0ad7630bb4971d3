import GlyphFiles
import Glyphcast

extension Command {
    static let initialize = Command(
        name: "init", usage: "[DIR] [options]",
        summary: "Starts a glyphcast.yaml, with what a site generator needs to place its headings.",
        discussion: "It never replaces a file, but for the schema.",
        options: [OptionSpec("for", .choice(Generator.names), "The site's generator.")]
    ) { arguments in
        try arguments.allowOperands(1)
        let generator: Generator = try arguments.value("for") { try $0.choice() } ?? .html
        let folder = arguments.operands.first ?? ""
        let files = generator.files.map { (path: Path.join(folder, $0.path), text: $0.text) }
        let new = files.filter { File.Status(of: $0.path) == nil }
        let written = new + [(path: Path.join(folder, "glyphcast.schema.json"), text: SiteSchema.json.text)]
        try Interruption.deferred { try File.write(written.map { ($0.path, Array($0.text.utf8)) }) }
        try Console.print(written.map { "wrote \($0.path.printable)\n" }.joined())
        let kept = files.filter { file in !new.contains { $0.path == file.path } }
        Console.report(
            kept.map { file in
                let needed = file.text.split(separator: "\n").filter {
                    generator != .html && ($0.hasPrefix("output:") || $0.hasPrefix("data:"))
                }
                return Diagnostic(
                    "\(file.path.quoted) is there already, and was kept",
                    hint: needed.isEmpty ? nil : "see that it has \(needed.map(\.quoted).listed(with: "and"))"
                )
            }, as: .warning)
        try Console.print("Next, run 'glyphcast build', and put this in a page:\n  \(generator.example)\n")
    }
}

import GlyphFiles
import GlyphPublish
import GlyphSettings
import GlyphSupport

extension Command {
    static let preview = Command(
        name: "preview", usage: "[TEXT...] -o FILE [options]",
        summary: "Writes one page that shows a text in every effect and template.",
        discussion: "Repeat --effect or --template to show only those. Other options apply to all.",
        options: [
            OptionSpec("output", short: "o", .file(), "The page to write. Default: standard output.")
        ],
        takesHeadingOptions: true
    ) { arguments in
        var problems = DiagnosticList()
        var subjects = PreviewPage.Subject.Kind.allCases.flatMap { kind in
            let names = problems.read(arguments.heading[kind.rawValue]) { try $0.words() } ?? []
            return names.map { PreviewPage.Subject(kind, $0) }
        }
        var page = PreviewPage(texts: try arguments.texts(), settings: arguments.heading, job: arguments.job)
        if subjects.isEmpty {
            subjects = PreviewPage.Subject.builtIn
            page.skipsWhatFontLacks = true
        }
        for subject in subjects {
            let choice = Setting(flag: subject.kind.rawValue, values: [subject.name])
            problems.attempt { try page.add(subject, chosenBy: choice, command: commandLine) }
        }
        try problems.check()

        let name = try arguments.outputPath.map(OutputName.init)
        if let name, name.namesAnotherFormat {
            try arguments.refuseInput(at: name.path)
            throw DiagnosticList.usage(name.refusal(choices: [.html]))
        }
        try arguments.write(FileMark.appended(to: page.html(), between: "<!--", "-->"), to: name?.path)
        Console.report(page.warnings + (name?.warnings(holding: .html) ?? []), as: .warning)
    }

    /// The page may be passed on, so a path that tells of the user's machine is cut down to the file's name.
    private static func shareable(_ path: String) -> String {
        ["/", "~", "../"].contains(where: path.hasPrefix) ? Path.name(of: path) : path
    }

    /// The line that writes the heading of one card.
    private static func commandLine(following instructions: PreviewPage.Instructions) -> String {
        var options = ["--\(instructions.subject.kind.rawValue)=\(shareable(instructions.subject.name))"]
        for setting in instructions.settings {
            let isPath = ["font", "background-image", "enter", "exit"].contains(setting.name)
            options += ((try? setting.texts()) ?? []).map {
                "--\(setting.name)=\(isPath ? shareable($0) : $0)"
            }
        }
        options += ["-o", instructions.fileName]
        let texts = instructions.texts.map(\.escaped)
        let looksLikeOption = texts.contains { $0.hasPrefix("-") }
        let words = looksLikeOption ? options + ["--"] + texts : texts + options
        return (["glyphcast", "render"] + words).map(\.shellQuoted).joined(separator: " ")
    }
}

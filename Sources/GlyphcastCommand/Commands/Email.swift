import GlyphFiles
import GlyphKits
import GlyphSettings
import GlyphSupport

extension Command {
    static let email = Command(
        name: "email", usage: "TEXT... -o DIR [options]",
        summary: "Writes a GIF, a PNG, an HTML snippet and a test message, for email.",
        options: [
            OptionSpec("output", short: "o", .one("DIR"), "The folder to write to."),
            OptionSpec("name", .one("NAME"), "The files' name. Default: heading."), .force,
        ], takesHeadingOptions: true
    ) { arguments in
        var recipe = try arguments.recipe()
        guard let folder = try arguments.outputFolder else {
            throw DiagnosticList.usage("email needs a folder to write to", hint: "add -o DIR")
        }
        recipe.email.name =
            try arguments.value("name") { try OutputFile.checked(name: $0.text()) } ?? recipe.email.name
        var kit = try ProgressLine.during("Drawing frames") { progress in
            recipe.export.progress = progress
            return try recipe.heading.emailKit(
                recipe.email, export: recipe.export, renderer: arguments.job.renderer)
        }
        try arguments.commit(kit.output.files.plannedWrites(into: folder))
        let sizes = kit.output.files.map {
            (Path.join(folder, $0.name).printable, $0.bytes.count.counted("byte"))
        }
        try Console.print(
            Help.table(sizes, indent: 0, limit: 70)
                + "Show it at \(kit.output.gif.width)x\(kit.output.gif.height) px.\n")
        if arguments.heading["kit"] != nil {
            kit.warnings.append(Diagnostic("--kit has no effect on an email kit"))
        }
        recipe.kit = .email
        kit.warnings += IdleOptions.warnings(about: arguments.heading, in: recipe)
        if recipe.email.baseURL == nil {
            kit.warnings.append(
                Diagnostic(
                    "the snippet names the pictures with no address",
                    hint: "host them, and give that folder as --base-url"))
        }
        Console.report(kit.warnings, as: .warning)
    }
}

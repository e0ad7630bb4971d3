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
            OptionSpec(
                "name", .one("NAME"),
                "The files' name. Default: \(EmailKit.Options().name), or with --each {{hash}}."), .force,
        ] + OptionSpec.ofMerge, takesHeadingOptions: true
    ) { arguments in
        var request = try arguments.request()
        request.kit = .email
        guard let folder = try arguments.outputFolder else {
            throw DiagnosticList.usage("email needs a folder to write to", hint: "add -o DIR")
        }
        if let sheetPath = try arguments.sheetPath {
            let path = Path.join(folder, try arguments.text("name") ?? "{{hash}}")
            try arguments.merge(request, sheetPath: sheetPath, path: path, example: "--name '{{hash}}'")
            return Console.report(warnings(about: request, arguments: arguments), as: .warning)
        }
        let name =
            try arguments.value("name") { try OutputFile.checked(name: $0.text()) } ?? request.email.name
        request.formats = nil
        let bundle = try ProgressLine.during("Drawing") { progress in
            request.export.progress = progress
            return try request.bundle(named: name, folder: folder, renderer: arguments.job.renderer)
        }
        try bundle.output.files.transaction(
            into: folder, inputs: arguments.job.inputs, isForced: arguments.isForced
        ).commitUninterrupted()
        try Console.print(summary(of: bundle.output, in: folder))

        let warnings = bundle.warnings + arguments.warningsOfFlags(in: request)
        Console.report(warnings + Self.warnings(about: request, arguments: arguments), as: .warning)
    }

    private static func warnings(about request: RenderRequest, arguments: Arguments) -> [Diagnostic] {
        var warnings: [Diagnostic] = []
        if arguments.heading["kit"] != nil {
            warnings.append(Diagnostic("--kit has no effect on an email kit"))
        }
        if request.email.baseURL == nil {
            warnings.append(
                Diagnostic(
                    "the snippet names the pictures with no address",
                    hint: "host them, and give that folder as --base-url"))
        }
        return warnings
    }

    private static func summary(of bundle: OutputBundle, in folder: String) -> String {
        let sizes = bundle.files.map {
            (Path.join(folder, $0.name).printable, $0.bytes.count.counted("byte"))
        }
        return Help.table(sizes, indent: 0, longestTerm: 70)
            + "Show it at \(bundle.width)x\(bundle.height) px.\n"
    }
}

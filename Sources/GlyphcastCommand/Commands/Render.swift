import GlyphFiles
import GlyphHeading
import GlyphKits
import GlyphSettings
import GlyphSupport

extension Command {
    static let render = Command(
        name: "render", usage: "TEXT... [options]", summary: "Writes one heading.",
        discussion: """
            Several texts are the steps of a change. In a text, \\n starts a new line and \\\\ is a backslash. \
            A text of - is read from standard input, and -- ends the options.
            """,
        options: [
            OptionSpec("output", short: "o", .one("FILE"), "The file to write. Default: standard output."),
            .force,
        ],
        takesHeadingOptions: true
    ) { arguments in
        let name = try arguments.outputPath.map(OutputName.init)
        var recipe = try arguments.recipe()
        if arguments.heading["format"] == nil, let format = name?.format { recipe.export.format = format }
        if recipe.kit == .none {
            try writeHeading(recipe, as: name, arguments: arguments)
        } else {
            try writeKit(recipe, as: name, arguments: arguments)
        }
        Console.report(IdleOptions.warnings(about: arguments.heading, in: recipe), as: .warning)
    }

    private static func writeHeading(_ recipe: RenderRequest, as name: OutputName?, arguments: Arguments)
        throws
    {
        let format = recipe.export.format
        if name == nil, !format.exporter.medium.isText, Stream.output.isTerminal {
            throw DiagnosticList.usage("a \(format) would garble the terminal", hint: "add -o FILE")
        }
        if let name, name.namesAnotherFormat, arguments.heading["format"] == nil {
            // If the file is an input, --format would be no way out.
            try arguments.refuseInput(at: name.path)
            throw name.refusal(choices: Format.names, alternative: "give --format")
        }
        let result = try ProgressLine.during("Drawing frames") { progress in
            var export = recipe.export
            export.progress = progress
            return try arguments.job.renderer.export(recipe.heading, as: export)
        }
        try arguments.write(result.output.bytes, to: name?.path)
        Console.report(result.warnings + (name?.warnings(holding: format) ?? []), as: .warning)
    }

    /// Writes a kit's files, named after the output or into the folder that it is, and prints the markup that uses them.
    private static func writeKit(_ recipe: RenderRequest, as name: OutputName?, arguments: Arguments) throws {
        guard let name else {
            throw DiagnosticList.usage(
                "a kit is several files", hint: "add -o with a name for them, as in -o banner.svg")
        }
        let isExistingFolder = File.Status(of: name.path)?.isFolder == true
        if name.namesAnotherFormat, !isExistingFolder, arguments.heading["format"] == nil {
            throw name.refusal(choices: Format.names, alternative: "end a folder's name in /")
        }
        let isFolder = isExistingFolder || name.format == nil
        let folder = isFolder ? name.path : Path.folder(of: name.path)
        let stem = try OutputFile.checked(name: isFolder ? "heading" : Path.stem(of: name.path))

        var recipe = recipe
        recipe.formats = nil
        let product = try recipe.product(named: stem, folder: folder, renderer: arguments.job.renderer)
        let namedPath = isFolder ? nil : Path.join(folder, Path.name(of: name.path))
        let writes = product.output.files.map(\.file).plannedWrites(into: folder, namedPath: namedPath)
        try arguments.commit(writes)
        try Console.print(product.output.markup ?? "")
        Console.report(product.warnings, as: .warning)
    }
}

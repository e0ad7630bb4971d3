import GlyphFiles
import Glyphcast

extension Command {
    static let render = Command(
        name: "render", usage: "TEXT... [options]", summary: "Writes one heading.",
        discussion: """
            Several texts are the steps of a change. In a text, \\n starts a new line and \\\\ is a backslash. \
            A text of - is read from standard input, and -- ends the options.
            """,
        options: [
            OptionSpec("output", short: "o", .one("FILE"), "The file to write. Default: standard output.")
        ],
        takesHeadingOptions: true
    ) { arguments in
        let path = try arguments.outputPath
        var recipe = try arguments.recipe()
        if arguments.heading["format"] == nil, let format = path.flatMap(Format.init(path:)) {
            recipe.export.format = format
        }
        guard recipe.kit == .none else { return try writeKit(recipe, at: path) }
        guard path != nil || !recipe.export.format.isRaster || !Stream.output.isTerminal else {
            throw Problems.usage("a \(recipe.export.format) would garble the terminal", hint: "add -o FILE")
        }
        var result = try ProgressLine.during("Drawing frames") { progress in
            recipe.export.progress = progress
            return try recipe.heading.export(recipe.export)
        }
        if let name = path.flatMap(Path.fileExtension),
            ["jpg", "jpeg", "webp", "avif", "svgz", "pdf", "mp4", "webm"].contains(name)
        {
            result.warnings.append(
                Diagnostic(
                    "\(name) is not a format, so the file holds \(recipe.export.format)",
                    hint: "choose \(Format.names.listed(with: "or"))"))
        }
        try Console.write(result.output.bytes, to: path)
        Console.report(result.warnings, as: .warning)
    }

    /// Writes a kit's files, named after `path` or into the folder that it is, and prints the markup that uses them.
    private static func writeKit(_ recipe: Recipe, at path: String?) throws {
        guard let path else {
            throw Problems.usage(
                "a kit is several files", hint: "add -o with a name for them, as in -o banner.svg")
        }
        let isFolder = File.Status(of: path)?.isFolder == true || Format(path: path) == nil
        let (folder, stem) = isFolder ? (path, "heading") : (Path.folder(of: path), Path.stem(of: path))
        var recipe = recipe
        recipe.formats = nil
        let name = try OutputFile.checked(name: stem)
        // An absolute path is no address that a page could use.
        let product = try recipe.product(
            named: name, folder: folder.hasPrefix("/") ? "" : folder, fonts: FontLibrary())
        try Interruption.deferred { try product.output.files.map(\.file).write(to: folder) }
        try Console.print(product.output.markup ?? "")
        Console.report(product.warnings, as: .warning)
    }
}

extension Format {
    /// The format that a file's extension names.
    fileprivate init?(path: String) {
        let name = Path.fileExtension(of: path) ?? ""
        self.init(rawValue: name == "htm" ? "html" : name)
    }
}

import GlyphSettings
import GlyphSupport

extension Command {
    static let manual = Command(name: "man", usage: "", summary: "Prints the man page, in roff.") {
        arguments in
        try arguments.allowOperands(0)
        try Console.print(ManPage.lines.joined(separator: "\n") + "\n")
    }
}

/// In roff, `.SH` starts a section, `.SS` a subsection, and `.TP` a term with its description.
private enum ManPage {
    static var lines: [String] {
        var lines = [
            ".TH GLYPHCAST 1 \"\" \"Glyphcast \(glyphcastVersion)\"",
            ".SH NAME", "glyphcast \\- animated headings that need no JavaScript",
            ".SH SYNOPSIS", ".B glyphcast", "COMMAND [options]",
        ]
        lines.append(".SH COMMANDS")
        lines += Command.all.flatMap(subsection)
        lines.append(".SH HEADING OPTIONS")
        for group in Option.groups { lines += [".SS " + group.title] + entries(for: group.options) }
        lines.append(".SH EFFECTS")
        for effect in Catalog().effects {
            lines +=
                [".SS " + effect.name, effect.summary.roff]
                + entries(for: effect.parameters.map(OptionSpec.init))
        }
        lines.append(".SH EXIT STATUS")
        lines.append(
            "0 on success; 1 if the work failed or a check found an error; 2 if the command line is wrong.")
        return lines
    }

    static func subsection(on command: Command) -> [String] {
        let usage = "\(command.name) \(command.usage)".trimmed
        let description = "\(command.summary) \(command.discussion)".trimmed
        var lines = [".SS " + usage.roff, description.roff]
        if command.takesHeadingOptions { lines.append("It takes the heading options.") }
        return lines + entries(for: command.options)
    }

    static func entries(for options: [OptionSpec]) -> [String] {
        options.flatMap { [".TP", "\\fB\($0.synopsis.roff)\\fR", $0.help.roff] }
    }
}

extension String {
    /// The text for a line of roff, in ASCII.
    fileprivate var roff: String {
        let escapes: [Unicode.Scalar: String] = ["\\": "\\e", "-": "\\-", "'": "\\(aq"]
        let escaped = unicodeScalars.map { scalar in
            guard scalar.isASCII else { return "\\[u\(scalar.codePoint.dropFirst("U+".count))]" }
            return escapes[scalar] ?? String(scalar)
        }
        // A line that starts with a dot would be a request.
        return (first == "." ? "\\&" : "") + escaped.joined()
    }
}

import GlyphSettings
import GlyphSupport

extension Command {
    static let manual = Command(name: "man", usage: "", summary: "Prints the man page, in roff.") {
        arguments in
        try arguments.allowOperands(0)
        func entries(_ options: [OptionSpec]) -> [String] {
            options.flatMap { [".TP", "\\fB\($0.synopsis.roff)\\fR", $0.help.roff] }
        }
        var lines = [
            ".TH GLYPHCAST 1 \"\" \"Glyphcast \(glyphcastVersion)\"", ".SH NAME",
            "glyphcast \\- animated headings that need no JavaScript", ".SH SYNOPSIS",
            ".B glyphcast", "COMMAND [options]", ".SH COMMANDS",
        ]
        for command in Command.all {
            lines += [
                ".SS " + "\(command.name) \(command.usage)".trimmed.roff,
                "\(command.summary) \(command.discussion)".trimmed.roff,
            ]
            lines +=
                (command.takesHeadingOptions ? ["It takes the heading options."] : [])
                + entries(command.options)
        }
        lines += [".SH HEADING OPTIONS"] + Option.groups.flatMap { [".SS " + $0.title] + entries($0.options) }
        lines +=
            [".SH EFFECTS"]
            + Catalog().effects.flatMap {
                [".SS " + $0.name, $0.summary.roff] + entries($0.parameters.map(OptionSpec.init))
            }
        lines += [
            ".SH EXIT STATUS",
            "0 on success; 1 if the work failed or a check found an error; 2 if the command line is wrong.",
        ]
        try Console.print(lines.joined(separator: "\n") + "\n")
    }
}

extension String {
    /// The text for a line of roff, in ASCII.
    fileprivate var roff: String {
        let escapes: [Unicode.Scalar: String] = ["\\": "\\e", "-": "\\-", "'": "\\(aq"]
        return (first == "." ? "\\&" : "")
            + unicodeScalars.map {
                escapes[$0] ?? ($0.isASCII ? String($0) : "\\[u\($0.codePoint.dropFirst(2))]")
            }.joined()
    }
}

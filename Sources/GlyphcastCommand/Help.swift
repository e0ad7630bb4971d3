import GlyphSettings

/// The text of `--help`, from the commands and the option table.
enum Help {
    private static let width = 100

    static var overview: String {
        """
        Glyphcast turns text into an animated heading that needs no JavaScript.

        Usage: glyphcast COMMAND [options]

        Commands:
        \(table(Command.all.map { ($0.name, $0.summary) }))
        Example: glyphcast render "Boing!" -o boing.svg

        'glyphcast COMMAND --help' lists a command's options, and 'glyphcast --version' gives the version.

        """
    }

    static func page(for command: Command) -> String {
        var sections = ["Usage: glyphcast \(command.name) \(command.usage)\n"]
        sections += [command.summary, command.discussion].filter { !$0.isEmpty }.map {
            wrap($0, indent: 0) + "\n"
        }
        sections += command.optionGroups.map {
            "\($0.title):\n" + table($0.options.map { ($0.synopsis, $0.help) })
        }
        if command.takesHeadingOptions {
            sections.append("Each effect has options of its own: see 'glyphcast effects'.\n")
        }
        return sections.joined(separator: "\n")
    }

    /// Terms with their descriptions in a column. A long term gets a line of its own.
    static func table(_ rows: [(term: String, text: String)], indent: Int = 2, limit: Int = 26) -> String {
        let column = indent + (rows.map(\.term.count).filter { $0 <= limit }.max() ?? limit) + 2
        return rows.map { term, text in
            let head = String(repeating: " ", count: indent) + term
            let gap =
                head.count + 2 <= column
                ? String(repeating: " ", count: column - head.count)
                : "\n" + String(repeating: " ", count: column)
            return head + gap + wrap(text, indent: column) + "\n"
        }.joined()
    }

    static func wrap(_ text: String, indent: Int) -> String {
        var lines = [""]
        for word in text.split(separator: " ") {
            let line = lines[lines.count - 1]
            if line.isEmpty || indent + line.count + 1 + word.count <= width {
                lines[lines.count - 1] += line.isEmpty ? word : " " + word
            } else {
                lines.append(String(word))
            }
        }
        return lines.joined(separator: "\n" + String(repeating: " ", count: indent))
    }
}

extension Command {
    /// The command's options under their headings.
    var optionGroups: [(title: String, options: [OptionSpec])] {
        (options.isEmpty ? [] : [("Options", options)]) + (takesHeadingOptions ? Option.groups : [])
    }
}

extension Option {
    static var groups: [(title: String, options: [OptionSpec])] {
        Group.allCases.map { group in (group.rawValue, all.filter { $0.group == group }.map(\.spec)) }
    }
}

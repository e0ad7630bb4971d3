import GlyphSettings

/// The text of `--help`, from the commands and the option table.
enum Help {
    /// In characters.
    private static let pageWidth = 100
    /// The least space between a term and its description.
    private static let gap = 2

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
        for paragraph in [command.summary, command.discussion] where !paragraph.isEmpty {
            sections.append(wrap(paragraph, indent: 0) + "\n")
        }
        if !command.options.isEmpty { sections.append("Options:\n" + table(of: command.options)) }
        if command.takesHeadingOptions {
            sections += Option.groups.map { "\($0.title):\n" + table(of: $0.options) }
            sections.append("Each effect has options of its own: see 'glyphcast effects'.\n")
        }
        return sections.joined(separator: "\n")
    }

    static func table(of options: [OptionSpec]) -> String { table(options.map { ($0.synopsis, $0.help) }) }

    /// Terms with their descriptions in a column.
    ///
    /// - Parameter longestTerm: A term of more characters than this does not widen the column, and gets a line of its own.
    static func table(_ rows: [(term: String, text: String)], indent: Int = 2, longestTerm: Int = 26)
        -> String
    {
        let termWidth = rows.map(\.term.count).filter { $0 <= longestTerm }.max() ?? longestTerm
        let column = indent + termWidth + gap
        let lines = rows.map { term, text in
            let head = spaces(indent) + term
            let padding = term.count <= termWidth ? spaces(column - head.count) : "\n" + spaces(column)
            return head + padding + wrap(text, indent: column) + "\n"
        }
        return lines.joined()
    }

    /// - Parameter indent: The column at which the text starts. Lines after the first are indented to it.
    static func wrap(_ text: String, indent: Int) -> String {
        var lines: [String] = []
        for word in text.split(separator: " ") {
            if let line = lines.last, indent + line.count + 1 + word.count <= pageWidth {
                lines[lines.count - 1] += " " + word
            } else {
                lines.append(String(word))
            }
        }
        return lines.joined(separator: "\n" + spaces(indent))
    }

    private static func spaces(_ count: Int) -> String { String(repeating: " ", count: count) }
}

extension Option {
    /// The general options under their headings.
    static var groups: [(title: String, options: [OptionSpec])] {
        Group.allCases.map { group in (group.rawValue, all.filter { $0.group == group }.map(\.spec)) }
    }
}

extension OptionSpec {
    /// The option as help shows it: its short form, its long form and the word for its value.
    var synopsis: String {
        let shortForm = short.map { "-\($0), " } ?? ""
        let argument =
            switch value {
            case .flag: ""
            case .one, .color, .paint, .file, .many, .number: " " + (value.placeholder ?? "")
            case .choice(let choices): " " + choices.joined(separator: "|")
            }
        return shortForm + "--" + name + argument
    }
}

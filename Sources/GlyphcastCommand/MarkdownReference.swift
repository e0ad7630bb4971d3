import GlyphHeading
import GlyphSettings
import GlyphSupport
import GlyphValidate

/// The reference page of the manual.
enum MarkdownReference {
    static var page: String {
        var blocks = [
            "# Reference",
            "`glyphcast reference` writes this page, from the table that also parses the options.",
            "## Commands",
        ]
        for command in Command.all {
            let general =
                command.takesHeadingOptions ? "It takes the [heading options](#heading-options)." : ""
            blocks += [
                "### \(command.name)", "    " + "glyphcast \(command.name) \(command.usage)".trimmed,
                [command.summary, escaped(command.discussion), general].filter { !$0.isEmpty }.joined(
                    separator: " "),
                table(command.options),
            ]
        }
        blocks += [
            "## Heading options",
            "In a file, the same names are keys. Of a choice of words, the first is the default.",
        ]
        for group in Option.groups { blocks += ["### \(group.title)", table(group.options)] }
        blocks += ["## Effects", "Default lengths are for 34 px text, and scale with `--size`."]
        for effect in Catalog().effects {
            blocks += ["### \(effect.name)", effect.summary, table(effect.parameters.map(OptionSpec.init))]
        }
        return blocks.filter { !$0.isEmpty }.joined(separator: "\n\n") + "\n"
    }

    static var rulesPage: String {
        let sections = Rule.ruleGroups.map { title, rules in
            "## \(title)\n\n| Rule | Severity | Why |\n|---|---|---|\n"
                + rules.map { "| `\($0.name)` | \($0.severity.rawValue) | \(escaped($0.explanation)) |\n" }
                .joined()
        }
        return
            (["# Rules\n\n`glyphcast reference rules` writes this page from the rules themselves.\n"]
            + sections).joined(separator: "\n")
    }

    private static func table(_ options: [OptionSpec]) -> String {
        let rows = options.map {
            "| `\($0.synopsis.split(separator: "|").joined(separator: "\\|"))` | \(escaped($0.help)) |"
        }
        return rows.isEmpty ? "" : (["| Option | Meaning |", "|---|---|"] + rows).joined(separator: "\n")
    }

    private static func escaped(_ text: String) -> String {
        text.map { "\\<|*&".contains($0) ? "\\\($0)" : "\($0)" }.joined()
    }
}

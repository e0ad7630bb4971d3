import GlyphGraphics
import GlyphSettings
import GlyphSupport
import GlyphValidate

extension Command {
    static let reference = Command(
        name: "reference", usage: "[rules]",
        summary: "Prints every command, option and effect, or the validator's rules, as Markdown."
    ) { arguments in
        let wantsRules = arguments.operands.first?.lowercased() == "rules"
        try arguments.allowOperands(wantsRules ? 1 : 0)
        try Console.print(wantsRules ? MarkdownReference.rulesPage : MarkdownReference.page)
    }
}

/// The two pages of the manual that are made from the program's own tables.
enum MarkdownReference {
    static var page: String {
        var blocks = [
            "# Reference",
            "Look up any command, option or effect here. `glyphcast reference` writes this page.",
            "## Commands",
        ]
        blocks += Command.all.flatMap(section)
        blocks += [
            "## Heading options",
            "In a file, the same names are keys. Of a choice of words, the first is the default.",
        ]
        for group in Option.groups { blocks += ["### \(group.title)", table(group.options)] }
        blocks += [
            "## Effects",
            "Default lengths are for \(referenceFontSize.decimal()) px text, and scale with `--size`.",
        ]
        for effect in Catalog().effects {
            blocks += ["### \(effect.name)", effect.summary, table(effect.parameters.map(OptionSpec.init))]
        }
        return document(blocks)
    }

    static var rulesPage: String {
        var blocks = [
            "# Rules",
            "Look up a rule that `validate` has reported. `glyphcast reference rules` writes this page.",
        ]
        for (title, rules) in Rule.ruleGroups {
            let rows = rules.map { "| `\($0.name)` | \($0.severity.rawValue) | \(escaped($0.explanation)) |" }
            blocks += [
                "## \(title)",
                (["| Rule | Severity | Why |", "|---|---|---|"] + rows).joined(separator: "\n"),
            ]
        }
        return document(blocks)
    }

    private static func document(_ blocks: [String]) -> String {
        blocks.filter { !$0.isEmpty }.joined(separator: "\n\n") + "\n"
    }

    private static func section(on command: Command) -> [String] {
        var sentences = [command.summary]
        if !command.discussion.isEmpty { sentences.append(escaped(command.discussion)) }
        if command.takesHeadingOptions {
            sentences.append("It takes the [heading options](#heading-options).")
        }
        let usage = "glyphcast \(command.name) \(command.usage)".trimmed
        return [
            "### \(command.name)", "    " + usage, sentences.joined(separator: " "), table(command.options),
        ]
    }

    private static func table(_ options: [OptionSpec]) -> String {
        guard !options.isEmpty else { return "" }
        // A bar would end the cell, even within backticks.
        let rows = options.map { "| `\($0.synopsis.replacing("|", with: "\\|"))` | \(escaped($0.help)) |" }
        return (["| Option | Meaning |", "|---|---|"] + rows).joined(separator: "\n")
    }

    private static func escaped(_ text: String) -> String {
        text.map { "\\<|*&".contains($0) ? "\\\($0)" : "\($0)" }.joined()
    }
}

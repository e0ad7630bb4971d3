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

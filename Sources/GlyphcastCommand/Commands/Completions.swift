import GlyphSettings
import GlyphSupport
import GlyphValidate

extension Command {
    static let completions = Command(
        name: "completions", usage: "bash|zsh|fish", summary: "Prints a shell's completion script."
    ) { arguments in
        try arguments.allowOperands(1)
        var problems = DiagnosticList()
        let shell = problems.attempt(isUsage: true) {
            try Shell(named: arguments.operands.first ?? "", kind: "shell")
        }
        try problems.check()
        try Console.print(shell?.script ?? "")
    }

    /// Every option that the command takes, each with the words that may follow it.
    var completions: [(spec: OptionSpec, words: [String])] {
        let parameters = takesHeadingOptions ? Catalog().effectOptions : []
        let rules = Rule.all.map(\.name)
        let names = [
            "effect": Catalog.effectNames, "template": Catalog.templateNames, "ignore": rules,
            "explain": rules,
        ]
        return (fixedOptions + parameters + [OptionSpec("help", .flag, "Shows the command's help.")]).uniqued(
            by: \.name
        ).map { spec in
            if case .choice(let words) = spec.value { (spec, words) } else { (spec, names[spec.name] ?? []) }
        }
    }
}

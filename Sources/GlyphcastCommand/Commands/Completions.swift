import GlyphSupport

extension Command {
    static let completions = Command(
        name: "completions", usage: "bash|zsh|fish", summary: "Prints a shell's completion script."
    ) { arguments in
        try arguments.allowOperands(1)
        try Console.print(shell(named: arguments.operands.first ?? "").script)
    }

    private static func shell(named name: String) throws(DiagnosticList) -> Shell {
        do {
            return try Shell(named: name, kind: "shell")
        } catch {
            throw .usage(error)
        }
    }
}

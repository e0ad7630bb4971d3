import GlyphSettings
import GlyphSupport
import GlyphValidate
import Glyphcast

extension Command {
    static let validate = Command(
        name: "validate", usage: "PATH... [options]",
        summary: "Finds what keeps an animated SVG from playing.",
        discussion:
            "A path is an SVG or SVGZ file, a folder of them, or - for standard input. The exit status is 1 if there is an error.",
        options: [
            OptionSpec("for", .choice(Destination.names), "Where the files will be shown."),
            OptionSpec("strict", .flag, "Fails on warnings too."),
            OptionSpec("ignore", .many("RULE"), "Leaves a rule out."),
            OptionSpec("format", .choice(FindingFormat.names), "How to print the findings."),
            OptionSpec("explain", .one("RULE"), "Says why a rule matters, and checks nothing."),
        ]
    ) { arguments in
        if let rule = try arguments.value("explain", { try Rule(named: $0.text()) }) {
            let explanation = Help.wrap(rule.explanation, indent: 0)
            return try Console.print("\(rule.name) (\(rule.severity.rawValue))\n\n\(explanation)\n")
        }
        let ignored = try arguments.value("ignore") { setting in
            try setting.words().map { try Rule(named: $0).name }
        }
        let destination: Destination = try arguments.value("for") { try $0.choice() } ?? .img
        let format: FindingFormat = try arguments.value("format") { try $0.choice() } ?? .text
        let isStrict = try arguments.flag("strict")
        guard !arguments.operands.isEmpty else {
            throw DiagnosticList.usage(
                "no file was given", hint: "name files or folders, or - for standard input")
        }

        let validator = Validator(for: destination, ignoring: Set(ignored ?? []))
        let findingsByFile = validator.validateEachFile(at: arguments.operands)
        let findings = Array(findingsByFile.joined())
        try Console.print(format.text(for: findings))
        let errorCount = findings.count { $0.severity == .error }
        let warningCount = findings.count - errorCount
        if format == .text {
            let files = findingsByFile.count.counted("file")
            Console.say("\(files): \(errorCount.counted("error")), \(warningCount.counted("warning"))")
        }
        if errorCount > 0 || isStrict && warningCount > 0 { throw Program.ExitStatus.failure }
    }
}

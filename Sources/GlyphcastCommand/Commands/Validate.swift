import GlyphFiles
import GlyphSettings
import GlyphSupport
import GlyphValidate
import Glyphcast

extension Command {
    static let validate = Command(
        name: "validate", usage: "PATH... [options]",
        summary: "Finds what keeps an animated SVG from playing.",
        discussion:
            "A path is an SVG or SVGZ file, an HTML page, a folder, or - for standard input. The exit status is 1 if there is an error.",
        options: [
            OptionSpec("for", .choice(Destination.names), "Where the files will be shown."),
            OptionSpec("html", .flag, "Checks the pages in a folder too, and reads standard input as one."),
            OptionSpec("fix", .flag, "Mends each fault that has exactly one right answer."),
            OptionSpec("diff", .flag, "Shows what --fix would change, and writes nothing."),
            OptionSpec("all", .flag, "Prints each finding by itself, and in every file."),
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
        var mode: ValidationRun.Mode = try arguments.flag("fix") ? .fix : .check
        if try arguments.flag("diff") { mode = .diff }
        if mode == .diff, format != .text {
            throw DiagnosticList.usage("--diff prints a diff, and no findings", hint: "leave out --format")
        }
        let showsAll = try arguments.flag("all")
        let run = ValidationRun(validator: validator, mode: mode, readsPages: try arguments.flag("html"))
        let outcomes = ProgressLine.during("Validating") {
            run.outcomes(at: arguments.operands, progress: $0)
        }
        try Stream.output.write(outcomes.flatMap(\.output))
        if mode == .diff { return try concludeDiff(outcomes) }

        // A file that is mended from standard input has standard output to itself.
        let stream: Stream =
            mode == .fix && arguments.operands.contains(ValidationRun.standardInput) ? .error : .output
        let report = TextReport(findingsByFile: outcomes.map(\.findings), showsAll: showsAll, stream: stream)
        try stream.write(Array(format.text(of: report).utf8))
        let failures = outcomes.compactMap(\.failure)
        Console.report(failures, as: .error)
        if format == .text { Console.say(summary(of: outcomes)) }
        let fails = outcomes.contains { $0.findings.contains { isStrict || $0.severity == .error } }
        if fails || !failures.isEmpty { throw Program.ExitStatus.failure }
    }

    private static func summary(of outcomes: [ValidationRun.Outcome]) -> String {
        let findings = outcomes.flatMap(\.findings)
        let errorCount = findings.count { $0.severity == .error }
        let fixableCount = findings.count(where: \.isFixable)
        let fixCount = outcomes.map(\.fixCount).reduce(0, +)
        var line =
            "\(outcomes.count.counted("file")): \(errorCount.counted("error")), \((findings.count - errorCount).counted("warning"))"
        if fixCount > 0 { line += "; made \(fixes(fixCount))" }
        if fixableCount > 0 { line += "; --fix mends \(fixableCount.grouped) of them" }
        return line
    }

    /// It fails if there is anything to change, as a check in CI should.
    private static func concludeDiff(_ outcomes: [ValidationRun.Outcome]) throws {
        let unreadable = outcomes.flatMap(\.findings).filter { $0.rule == Rule.unreadable.name }
        Console.report(unreadable.map { Diagnostic($0.message, hint: $0.hint) }, as: .error)
        let changed = outcomes.filter { $0.fixCount > 0 }
        Console.say(
            "--fix would make \(fixes(changed.map(\.fixCount).reduce(0, +))) in \(changed.count.counted("file"))"
        )
        if !changed.isEmpty || !unreadable.isEmpty { throw Program.ExitStatus.failure }
    }

    private static func fixes(_ count: Int) -> String { count == 1 ? "1 fix" : "\(count.grouped) fixes" }
}

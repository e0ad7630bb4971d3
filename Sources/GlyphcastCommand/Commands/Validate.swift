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
            return try Console.print(
                "\(rule.name) (\(rule.severity.rawValue))\n\n\(Help.wrap(rule.explanation, indent: 0))\n")
        }
        let ignored = try arguments.value("ignore") { try $0.words().map { try Rule(named: $0).name } }
        let validator = Validator(
            for: try arguments.value("for") { try $0.choice() } ?? .img, ignoring: Set(ignored ?? []))
        let format: FindingFormat = try arguments.value("format") { try $0.choice() } ?? .text
        let isStrict = try arguments.flag("strict")
        guard !arguments.operands.isEmpty else {
            throw DiagnosticList.usage(
                "no file was given", hint: "name files or folders, or - for standard input")
        }

        let paths = arguments.operands.map(Path.expandingHome).flatMap { path in
            File.Status(of: path)?.isFolder == true && path != "-"
                ? Folder.files(in: path, withExtensions: ["svg", "svgz"]) : [path]
        }
        let findings = Array(
            paths.concurrentMap { $0 == "-" ? validator.validateInput() : validator.validate(path: $0) }
                .joined())
        try Console.print(format.text(for: findings))
        let errors = findings.count { $0.severity == .error }
        if format == .text {
            Console.say(
                "\(paths.count.counted("file")): \(errors.counted("error")), \((findings.count - errors).counted("warning"))"
            )
        }
        if errors > 0 || isStrict && !findings.isEmpty { throw DiagnosticList() }
    }
}

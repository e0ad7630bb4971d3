import GlyphPlatform
import GlyphSupport

/// What C's `main` calls.
@c(glyphcast_main)
package func start(count: Int32, arguments: UnsafePointer<UnsafePointer<CChar>>) -> Int32 {
    Program.main(UnsafeBufferPointer(start: arguments, count: Int(count)).dropFirst())
}

/// The `glyphcast` program.
enum Program {
    /// Runs a command line. Returns 0 on success, 1 if the work failed, and 2 if the line is wrong.
    static func main(_ arguments: some Sequence<UnsafePointer<CChar>>) -> Int32 {
        // Passing a file size limit must be an error to report and clean up after, not the end of the process.
        signal(SIGXFSZ, SIG_IGN)
        var problems = DiagnosticList()
        guard problems.attempt({ try run(words(in: arguments)) }) == nil else { return 0 }
        Console.report(problems.diagnostics, as: .error)
        return problems.isUsage ? 2 : 1
    }

    /// Repairing bytes that are not UTF-8 would draw or write the wrong thing.
    private static func words(in arguments: some Sequence<UnsafePointer<CChar>>) throws(DiagnosticList)
        -> [String]
    {
        try arguments.enumerated().map { index, argument throws(DiagnosticList) in
            guard let word = String(validatingCString: argument) else {
                throw .usage(
                    "argument \(index + 1) is not valid UTF-8",
                    hint: "check the encoding of the terminal or script")
            }
            return word
        }
    }

    private static func run(_ words: [String]) throws {
        guard let first = words.first else {
            Console.say(Help.overview.trimmed)
            throw DiagnosticList.usage("no command was given")
        }
        switch first.lowercased() {
        case "--version", "-v", "version":
            try Console.print("glyphcast \(glyphcastVersion)\n")
        case "--help", "-h", "help":
            try Console.print(words.count > 1 ? Help.page(for: command(named: words[1])) : Help.overview)
        default:
            let command = try command(named: first)
            let arguments = try Arguments.parse(Array(words.dropFirst()), for: command)
            // These are said after a failure too, which they may explain.
            defer { Console.report(arguments.job.catalog.warnings, as: .warning) }
            if arguments.wantsHelp {
                try Console.print(Help.page(for: command))
            } else {
                try command.run(arguments)
            }
        }
    }

    private static func command(named name: String) throws(DiagnosticList) -> Command {
        guard let command = Command.all.first(where: { $0.name == name.lowercased() }) else {
            throw DiagnosticList(.unknown("command", name, among: Command.all.map(\.name)), isUsage: true)
        }
        return command
    }
}

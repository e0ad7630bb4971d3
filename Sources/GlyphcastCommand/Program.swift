import GlyphPlatform
import GlyphSupport

/// What C's `main` calls.
@c(glyphcast_main)
package func start(count: Int32, arguments: UnsafePointer<UnsafePointer<CChar>>) -> Int32 {
    Program.main(UnsafeBufferPointer(start: arguments, count: Int(count)).dropFirst()).rawValue
}

/// The `glyphcast` program.
enum Program {
    /// As an error, it ends a command that has said all there is to say.
    enum ExitStatus: Int32, Error {
        case success = 0
        /// The work failed, or a check found a fault.
        case failure = 1
        /// The command line is wrong.
        case usage = 2
    }

    static func main(_ arguments: some Sequence<UnsafePointer<CChar>>) -> ExitStatus {
        // Passing a file size limit must be an error to report and clean up after, not the end of the process.
        signal(SIGXFSZ, SIG_IGN)
        do {
            try run(words(in: arguments))
            return .success
        } catch let status as ExitStatus {
            return status
        } catch {
            return Console.report(error).isUsage ? .usage : .failure
        }
    }

    /// Repairing bytes that are not UTF-8 would draw or write the wrong thing, so they are refused.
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
            try run(command(named: first), with: Array(words.dropFirst()))
        }
    }

    private static func run(_ command: Command, with words: [String]) throws {
        let arguments = try Arguments(words, for: command)
        guard !arguments.wantsHelp else { return try Console.print(Help.page(for: command)) }
        // These are said after a failure too, which they may explain.
        defer { Console.report(arguments.job.catalog.warnings, as: .warning) }
        try command.run(arguments)
    }

    private static func command(named name: String) throws(DiagnosticList) -> Command {
        guard let command = Command.all.first(where: { $0.name == name.lowercased() }) else {
            throw .usage(.unknown("command", name, among: Command.all.map(\.name)))
        }
        return command
    }
}

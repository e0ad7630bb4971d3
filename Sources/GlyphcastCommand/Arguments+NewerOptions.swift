import GlyphPublish
import GlyphSettings
import GlyphSupport

extension Arguments {
    /// Reads a command's arguments. A newer option gives way to a parameter of its name, except in its short form.
    static func parse(_ words: [String], for command: Command) throws(DiagnosticList) -> Arguments {
        let job = Job()
        let arguments = try Arguments(words, for: command, job: job)
        let givenNames = (arguments.own + arguments.heading).map(\.name)
        let newerNames = command.fixedOptions.map(\.name).filter { name in
            givenNames.contains(name) && !Option.originalNames.contains(name)
        }
        guard command.takesHeadingOptions, !newerNames.isEmpty else { return arguments }

        let parameterNames = job.parameterNames(among: newerNames, givenBy: arguments.heading)
        return try Arguments(words, for: command, job: job, leavingToEffect: parameterNames)
    }
}

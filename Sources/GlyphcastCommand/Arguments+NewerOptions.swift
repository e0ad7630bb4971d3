import GlyphPublish
import GlyphSupport

extension Arguments {
    /// The options that a command with an effect had in release 1.0. This list never grows.
    ///
    /// A stored effect file may have a parameter with the name of any other option, and the name stays the effect's.
    private static let originalOptions = Set(
        """
        output name json effect template set repeat trigger split design font size weight italic axis feature
        lang color background outline shadow corner-radius decoration dark-color dark-background align
        line-spacing row-spacing letter-spacing max-width padding canvas format animation glyphs scale fps at
        label kit base-url link max-bytes
        """.split(whereSeparator: \.isWhitespace).map(String.init))

    /// Reads a command's arguments. A newer option gives way to a parameter of its name, except in its short form.
    static func parse(_ words: [String], for command: Command) throws(DiagnosticList) -> Arguments {
        let job = Job()
        let arguments = try Arguments(words, for: command, job: job)
        let givenNames = (arguments.own + arguments.heading).map(\.name)
        let newerNames = command.fixedOptions.map(\.name).filter { name in
            givenNames.contains(name) && !originalOptions.contains(name)
        }
        guard command.takesHeadingOptions, !newerNames.isEmpty else { return arguments }

        let parameterNames = job.parameterNames(among: newerNames, givenBy: arguments.heading)
        return try Arguments(words, for: command, job: job, leavingToEffect: parameterNames)
    }
}

import GlyphSettings
import GlyphSupport

/// One of the program's commands.
struct Command: Sendable {
    let name: String
    /// What follows the name in the usage line.
    let usage: String
    let summary: String
    /// More about the command, for its own help.
    var discussion = ""
    var options: [OptionSpec] = []
    /// Whether it also takes the general options, and those of effects.
    var takesHeadingOptions = false
    let run: @Sendable (Arguments) throws -> Void

    static let all: [Command] = [
        .render, .apply, .validate, .build, .initialize, .email, .serve, .preview, .effects, .templates,
        .fonts,
        .schema,
        .completions, .manual, .reference,
    ]

    /// The options that are known before an effect is chosen.
    var fixedOptions: [OptionSpec] { options + (takesHeadingOptions ? Option.all.map(\.spec) : []) }
}

extension OptionSpec {
    static let json = OptionSpec("json", .flag, "Prints JSON.")
    static let force = OptionSpec(
        "force", short: "f", .flag, "Replaces files that Glyphcast did not make, but never one that it reads."
    )
}

extension DiagnosticList {
    /// A fault in the command line.
    static func usage(_ message: String, hint: String? = nil) -> DiagnosticList {
        usage(Diagnostic(message, hint: hint))
    }

    /// A fault in the command line.
    static func usage(_ diagnostic: Diagnostic) -> DiagnosticList {
        DiagnosticList(diagnostic, isUsage: true)
    }
}

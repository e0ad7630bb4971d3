import GlyphFiles
import GlyphPlatform
import GlyphSupport

/// Results go to standard output, and all that is said about them to standard error.
enum Console {
    /// Each raw value is the code of an ANSI escape sequence.
    enum Tint: String {
        case error = "1;31"
        case warning = "1;33"
        case strong = "1"
        case faint = "2"

        /// `text` in this tint if `stream` is a terminal whose user wants colour.
        func applied(to text: String, on stream: Stream) -> String {
            let isUnwanted = !(environment("NO_COLOR") ?? "").isEmpty || environment("TERM") == "dumb"
            guard stream.isTerminal, !isUnwanted else { return text }
            return "\u{1B}[\(rawValue)m\(text)\u{1B}[0m"
        }
    }

    static func print(_ text: String) throws(Diagnostic) { try Stream.output.write(Array(text.utf8)) }

    /// Writes a line to standard error. If that fails there is nobody left to tell.
    static func say(_ line: String) { try? Stream.error.write(Array((line + "\n").utf8)) }

    static func report(_ diagnostics: [Diagnostic], as tint: Tint) {
        let label = tint.applied(to: tint == .error ? "error:" : "warning:", on: .error)
        for diagnostic in diagnostics {
            let place = diagnostic.location?.description ?? "glyphcast"
            say("\(place): \(label) \(Diagnostic(diagnostic.message, hint: diagnostic.commandLineHint))")
        }
    }

    /// Says all that an error holds, and returns it as a list.
    @discardableResult
    static func report(_ error: any Error) -> DiagnosticList {
        var problems = DiagnosticList()
        problems.attempt { throw error }
        report(problems.diagnostics, as: .error)
        return problems
    }

    private static func environment(_ name: String) -> String? { getenv(name).map { String(cString: $0) } }
}

extension Remedy {
    /// What to type to follow the advice.
    var commandLineForm: String {
        switch self {
        case .nameAFont: "--font"
        case .useAVariableFont: "--design, --font"
        case .listFonts: "glyphcast fonts"
        case .seeWhichFontsDraw: "glyphcast fonts TEXT"
        case .forceTheWrite: "-f or --force"
        case .wrapTheText: "--max-width"
        case .doNotEmbed: "--no-embed"
        case .drawOutlines: "--glyphs outlines"
        case .lowerTheScale: "--scale, --size, --max-width"
        case .drawFewerFrames: "--fps, --scale, --repeat"
        case .listOptions: "glyphcast render --help"
        case .listRules: "glyphcast reference rules"
        case .giveABaseURL: "--base-url"
        case .allowMoreBytes: "--max-bytes"
        case .nameTheEncoding: "--encoding windows-1252"
        case .nameAPrivateFolder: "--private, or the key private in a site file"
        case .chooseAPort: "--port"
        case .joinTheWords: "put quotes around a text with spaces"
        case .keepGoing: "--keep-going"
        case .startASite: "glyphcast init"
        }
    }
}

extension Diagnostic {
    /// The hint, followed by what to type.
    var commandLineHint: String? {
        guard let hint, let remedy else { return hint }
        return "\(hint) (\(remedy.commandLineForm))"
    }
}

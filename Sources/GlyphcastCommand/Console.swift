import GlyphFiles
import GlyphPlatform
import GlyphSupport

/// Results go to standard output, and all that is said about them to standard error.
enum Console {
    enum Tint: String {
        case error = "1;31"
        case warning = "1;33"
        case strong = "1"
        case faint = "2"

        /// `text` in this tint if `stream` is a terminal whose user wants colour.
        func applied(to text: String, on stream: Stream) -> String {
            let isWanted = environment("NO_COLOR")?.isEmpty != false && environment("TERM") != "dumb"
            return stream.isTerminal && isWanted ? "\u{1B}[\(rawValue)m\(text)\u{1B}[0m" : text
        }
    }

    static func print(_ text: String) throws(Diagnostic) { try Stream.output.write(Array(text.utf8)) }

    /// Writes a line to standard error. If that fails there is nobody left to tell.
    static func say(_ line: String) { try? Stream.error.write(Array((line + "\n").utf8)) }

    static func report(_ diagnostics: [Diagnostic], as tint: Tint) {
        for diagnostic in diagnostics {
            let place = diagnostic.location?.description ?? "glyphcast"
            let label = tint.applied(to: tint == .error ? "error:" : "warning:", on: .error)
            say("\(place): \(label) \(Diagnostic(diagnostic.message, hint: diagnostic.commandLineHint))")
        }
    }

    private static func environment(_ name: String) -> String? { getenv(name).map { String(cString: $0) } }
}

import CGlyphXML
import GlyphSupport

/// The way in to libxml2.
enum LibXML {
    static let outOfMemory = Diagnostic("libxml2 ran out of memory")

    /// Runs `body`, in which libxml2 is set up and prints nothing. The program's own error handler is kept.
    static func use<Result, Failure>(_ body: () throws(Failure) -> Result) throws(Failure) -> Result {
        _ = isReady
        let sink = glyph_xml_silence()
        defer { glyph_xml_restore(sink) }
        return try body()
    }

    /// Throws for the negative status by which libxml2's writer reports a failure.
    static func require(_ status: Int32) throws(Diagnostic) {
        guard status >= 0 else { throw outOfMemory }
    }

    /// libxml2 must be set up once, on one thread, before several threads use it.
    private static let isReady: Bool = {
        xmlInitParser()
        return true
    }()
}

import CGlyphTOML
import GlyphSupport

/// Reads TOML through toml++.
struct TOMLReader {
    private let file: String
    private var record = Record()
    private var fault: Diagnostic?

    /// toml++ descends once for each dot in a key, with no limit of its own. So no line may have more of them.
    private static let mostDotsInLine = 500

    static func record(in bytes: [UInt8], file: String) throws(Diagnostic) -> Record {
        let lines = bytes.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
        if let index = lines.firstIndex(where: { line in
            line.count { $0 == UInt8(ascii: ".") } > mostDotsInLine
        }) {
            throw Diagnostic(
                "this line has more than \(mostDotsInLine) dots, which is the limit in TOML",
                hint: "break it into several", at: SourceLocation(file: file, line: index + 1, column: 1))
        }
        var reader = TOMLReader(file: file)
        withUnsafeMutablePointer(to: &reader) { context in
            let listener = GlyphTOMLListener(context: context) { context, key, text, length, item in
                let value = String(
                    decoding: UnsafeRawBufferPointer(start: text, count: length), as: UTF8.self)
                context.assumingMemoryBound(to: TOMLReader.self).pointee.record.add(
                    value, to: String(cString: key), item: Int(item))
            } fault: { context, message, line, column in
                context.assumingMemoryBound(to: TOMLReader.self).pointee.fail(
                    String(cString: message), line, column)
            }
            glyph_toml_read(String(decoding: bytes, as: UTF8.self), bytes.count, listener)
        }
        if let fault = reader.fault { throw fault }
        return reader.record
    }

    private mutating func fail(_ message: String, _ line: Int32, _ column: Int32) {
        let cause = message.replacing("Error while parsing ", with: "").printable
        fault = Diagnostic(
            "this is not TOML (\(cause))",
            at: SourceLocation(file: file, line: Int(line), column: Int(column)))
    }
}

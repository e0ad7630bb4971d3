import GlyphSupport

/// Turns rising offsets into lines, columns and excerpts, in one pass over the source.
struct Locator {
    private let source: [UInt8]
    private var location: SourceLocation
    private var offset = 0
    private var lineStart = 0

    init(source: [UInt8], file: String) {
        (self.source, location) = (source, SourceLocation(file: file, line: 1, column: 1))
    }

    mutating func advance(to target: Int) -> (location: SourceLocation, excerpt: String, column: Int) {
        while offset < min(target, source.count) {
            let byte = source[offset]
            offset += 1
            if byte == 0x0A || byte == 0x0D && (offset == source.count || source[offset] != 0x0A) {
                (location.line, location.column, lineStart) = (location.line + 1, 1, offset)
            } else if !UTF8.isContinuation(byte) {
                location.column += 1
            }
        }
        // Many files are one line, so only the neighbourhood is shown.
        var start = offset - lineStart > 40 ? offset - 20 : lineStart
        while start > 0, start < offset, UTF8.isContinuation(source[start]) { start += 1 }
        let tail = source[offset...].prefix(600).prefix { $0 != 0x0A && $0 != 0x0D }
        let before = (start > lineStart ? "…" : "") + Self.text(source[start..<offset])
        let after = Self.text(tail)
        let room = max(110 - before.count, 40)
        return (location, before + after.prefix(room) + (after.count > room ? "…" : ""), before.count)
    }

    private static func text(_ bytes: ArraySlice<UInt8>) -> String {
        String(decoding: bytes.map { $0 == 0x09 ? 0x20 : $0 }, as: UTF8.self).printable
    }
}

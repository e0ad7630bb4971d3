import CGlyphICU
import GlyphBase

/// The places in a text where ICU allows a line to end, or finds the edge of a word.
enum Boundaries {
    case lines
    case words

    /// The index of the scalar after each boundary.
    func find(in scalars: [Unicode.Scalar], language: String?) throws(Diagnostic) -> Set<Int> {
        let text = scalars.flatMap(\.utf16)
        let scalarIndices = scalars.indices.flatMap { repeatElement($0, count: scalars[$0].utf16.count) }
        let found: Set<Int>? = text.withUnsafeBufferPointer { text in
            var status = U_ZERO_ERROR
            // An empty locale is ICU's root. `nil` would be the process's own, and vary between machines.
            let iterator = glyph_ubrk_open(
                self == .lines ? UBRK_LINE : UBRK_WORD, language ?? "", text.baseAddress, Int32(text.count),
                &status)
            defer { glyph_ubrk_close(iterator) }
            guard status.rawValue <= U_ZERO_ERROR.rawValue else { return nil }
            var found = Set<Int>()
            while case let offset = Int(glyph_ubrk_next(iterator)), text.indices.contains(offset) {
                found.insert(scalarIndices[offset])
            }
            return found
        }
        guard let found else {
            throw Diagnostic("ICU cannot load its rules for breaking text", hint: "reinstall ICU")
        }
        return found
    }
}

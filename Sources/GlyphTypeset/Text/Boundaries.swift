import CGlyphUnicode
import GlyphSupport

/// The places in a text where ICU allows a line to end, or finds the edge of a word.
enum Boundaries {
    case lines
    case words

    /// The index of the scalar after each boundary.
    func find(in scalars: [Unicode.Scalar], language: String?) throws(Diagnostic) -> Set<Int> {
        let text = scalars.flatMap(\.utf16)
        // ICU counts UTF-16 units. This is the index of the scalar to which each belongs.
        let scalarIndices = scalars.indices.flatMap { repeatElement($0, count: scalars[$0].utf16.count) }
        var marks = [Bool](repeating: false, count: text.count)
        // An empty locale is ICU's root. The process's own would vary between machines.
        guard glyph_mark_boundaries(self == .words, language ?? "", text, Int32(text.count), &marks) else {
            throw Diagnostic("ICU cannot load its rules for breaking text", hint: "reinstall ICU")
        }
        let markedUnits = marks.indices.filter { marks[$0] }
        return Set(markedUnits.map { scalarIndices[$0] })
    }
}

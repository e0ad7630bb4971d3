import GlyphMotionTree
import GlyphRecords
import GlyphSupport
import GlyphTypeset

/// Puts a record's values into the pieces of one text, which are given in their order.
///
/// A value in another direction than its line is isolated, so that it moves nothing around it and the line keeps the
/// direction of its own words. A line that has no words of its own takes that of its values.
struct FieldFiller {
    private static let firstStrongIsolate = "\u{2068}"
    private static let endOfIsolate = "\u{2069}"
    private static let isolateControls: ClosedRange<Unicode.Scalar> = "\u{2066}"..."\u{2069}"

    private let record: Record
    /// For each field that is still to be filled, its line without any field.
    private var surroundings: ArraySlice<String>

    init(_ wholeText: String, from record: Record) {
        self.record = record
        let lines = wholeText.split(whereSeparator: \.isNewline).map(String.init)
        surroundings =
            lines.flatMap { line in
                let words = Record.Field.replacing(in: line) { _ in "" }
                return Record.Field.all(in: line).map { _ in words }
            }[...]
    }

    /// One whole text, filled.
    static func filling(_ text: String, from record: Record) throws(Diagnostic) -> String {
        var filler = FieldFiller(text, from: record)
        return try filler.fill(text)
    }

    mutating func fill(_ piece: String) throws(Diagnostic) -> String {
        try Record.Field.replacing(in: piece) { field throws(Diagnostic) in
            let value = try record.value(of: field)
            guard Self.wouldDisturb(value, surroundings.popFirst() ?? "") else { return value }
            let plain = String(value.unicodeScalars.filter { !Self.isolateControls.contains($0) })
            // An isolate ends with its line.
            return plain.split(separator: "\n", omittingEmptySubsequences: false)
                .map { Self.firstStrongIsolate + $0 + Self.endOfIsolate }.joined(separator: "\n")
        }
    }

    private static func wouldDisturb(_ value: String, _ words: String) -> Bool {
        guard !value.isEmpty, words.contains(where: \.isLetter) else { return false }
        guard TextLayoutEngine.isRightToLeft(words) else { return (value + words).hasRightToLeftText }
        // An Arabic word may be joined to a prefix, which an isolate would part from it.
        return !value.allSatisfy { $0.isWhitespace || ($0.isLetter && String($0).hasRightToLeftText) }
    }
}

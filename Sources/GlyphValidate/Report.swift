import GlyphSupport

/// Collects what one rule finds. Only the first complaint about each place is kept.
final class Report {
    struct Entry {
        /// In bytes from the start of the source.
        let offset: Int
        let complaint: Complaint
        /// Whether the SVG still plays correctly. If so, an error is lowered to a warning.
        let isHarmless: Bool
    }

    private(set) var entries: [Entry] = []
    private var reportedOffsets = Set<Int>()
    /// Each suggestion searches all the names in the file, so only a few are made, to keep the cost linear.
    private var suggestionsLeft = 50

    /// Adds a complaint, unless there is one at this offset already.
    func callAsFunction(at offset: Int, _ message: String, hint: String, isHarmless: Bool = false) {
        guard reportedOffsets.insert(offset).inserted else { return }
        entries.append(
            Entry(offset: offset, complaint: Complaint(message, hint: hint), isHarmless: isHarmless))
    }

    /// A "did you mean" hint among names that the file supplies; `nil` if none is near or the cap is reached.
    ///
    /// - Parameter prefix: Shown before the suggested name, as the `#` before an id.
    func suggestion(for word: String, in names: @autoclosure () -> [String], prefix: String = "") -> String? {
        guard suggestionsLeft > 0 else { return nil }
        suggestionsLeft -= 1
        return Suggestion.hint(for: word, in: names().sorted(), prefix: prefix)
    }
}

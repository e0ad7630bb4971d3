import GlyphSupport

/// Collects what one rule finds. Only the first complaint about each place is kept.
final class Report {
    struct Entry {
        /// In bytes from the start of the source.
        let offset: Int
        let complaint: Complaint

    }

    private(set) var entries: [Entry] = []
    private var reportedOffsets = Set<Int>()
    /// Each suggestion searches all the names in the file, so only a few are made, to keep the cost linear.
    private var suggestionsLeft = 50
    private var namesByLowercased: [String: [String]]?

    /// Adds a complaint, unless there is one at this offset already.
    func callAsFunction(at offset: Int, _ complaint: @autoclosure () -> Complaint) {
        guard reportedOffsets.insert(offset).inserted else { return }
        entries.append(Entry(offset: offset, complaint: complaint()))
    }

    func callAsFunction(
        at offset: Int, _ message: @autoclosure () -> String, hint: @autoclosure () -> String,
        isHarmless: Bool = false, fix: @autoclosure () -> Fix? = nil
    ) {
        self(at: offset, Complaint(message(), hint: hint(), isHarmless: isHarmless, fix: fix()))
    }

    /// The one name in the file that differs from `word` only in its letter case. A rule must always give the same names.
    func otherCase(of word: String, in names: some Sequence<String>) -> String? {
        if namesByLowercased == nil { namesByLowercased = Dictionary(grouping: names, by: \.asciiLowercased) }
        return namesByLowercased?[word.asciiLowercased]?.onlyOtherCase(of: word)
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

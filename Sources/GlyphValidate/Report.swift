import GlyphSupport

/// Collects what one rule finds. Each place is reported once.
final class Report {
    typealias Complaint = (message: String, hint: String)
    typealias Entry = (offset: Int, complaint: Complaint, isHarmless: Bool)

    private(set) var entries: [Entry] = []
    private var places = Set<Int>()
    private var suggestionsLeft = 50

    /// - Parameter isHarmless: Makes an error a warning, where the file plays as meant all the same.
    func callAsFunction(at offset: Int, _ message: String, hint: String, isHarmless: Bool = false) {
        if places.insert(offset).inserted { entries.append((offset, (message, hint), isHarmless)) }
    }

    /// "Did you mean", among names that the file supplies. Only the first few get one, to keep the cost linear.
    func suggestion(for word: String, in names: @autoclosure () -> [String], prefix: String = "") -> String? {
        suggestionsLeft -= 1
        return suggestionsLeft < 0 ? nil : Suggestion.hint(for: word, in: names().sorted(), prefix: prefix)
    }
}

import GlyphSVGModel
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
        isHarmless: Bool = false, fix: @autoclosure () -> Fix? = nil, file: String = #fileID,
        line: Int = #line
    ) {
        self(
            at: offset,
            Complaint(message(), hint: hint(), isHarmless: isHarmless, fix: fix(), file: file, line: line))
    }

    /// The one name in the file that differs from `word` only in its letter case. A rule must always give the same names.
    func otherCase(of word: String, in names: some Sequence<String>) -> String? {
        if namesByLowercased == nil { namesByLowercased = Dictionary(grouping: names, by: \.asciiLowercased) }
        return namesByLowercased?[word.asciiLowercased]?.onlyOtherCase(of: word)
    }

    /// The name that `word` is most likely a slip for; `nil` if none is near or the cap is reached.
    func nearestName(to word: String, in names: @autoclosure () -> [String]) -> String? {
        guard suggestionsLeft > 0 else { return nil }
        suggestionsLeft -= 1
        let nearest = Suggestion.matches(for: word, in: names().sorted()).first
        return nearest == word ? nil : nearest
    }

    /// A "did you mean" hint among names that the file supplies.
    ///
    /// - Parameter prefix: Shown before the suggested name, as the `#` before an id.
    func suggestion(for word: String, in names: @autoclosure () -> [String], prefix: String = "") -> String? {
        nearestName(to: word, in: names()).map { "did you mean '\(prefix)\($0)'?" }
    }
}

/// What a rule has to say of one place: what is wrong, and how to fix it.
struct Complaint {
    let message: String
    let hint: String
    /// Whether the SVG still plays as it was meant to. If so, an error is lowered to a warning.
    var isHarmless = false
    var fix: Fix?
    /// The place in the rule that complains. Complaints from one place have one cause, whatever names they quote.
    var cause: String

    init(
        _ message: String, hint: String, isHarmless: Bool = false, fix: Fix? = nil, file: String = #fileID,
        line: Int = #line
    ) {
        self.message = message
        self.hint = hint
        self.isHarmless = isHarmless
        self.fix = fix
        cause = "\(file):\(line)"
    }

    /// The same complaint, with a spelling that Chromium plays all the same.
    static func chromiumOnly(_ message: String, hint: String, file: String = #fileID, line: Int = #line)
        -> Complaint
    {
        Complaint(
            "\(message), so only Chromium plays this", hint: hint, isHarmless: true, file: file, line: line)
    }
}

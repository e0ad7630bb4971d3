import GlyphMarkup
import GlyphSVGModel
import GlyphSupport

/// What the rules have found in one document.
struct Review {
    /// A finding whose line and column are not yet known.
    struct Violation {
        let rule: Rule
        let offset: Int
        let complaint: Complaint
        /// What mends it, if anything does.
        let edits: [Edit]?
    }

    let markup: SourceDocument
    /// In order of place.
    private(set) var violations: [Violation] = []

    /// - Parameter canBeEdited: Whether the file could be written again with no other byte changed.
    init(
        _ markup: SourceDocument, destination: Destination, ignoring ignoredRules: Set<String>,
        canBeEdited: Bool
    ) {
        self.markup = markup
        func runRules(within budget: Budget) -> [Violation] {
            let model = SVGModel(markup, destination: destination, budget: budget)
            return Rule.all.filter { !ignoredRules.contains($0.name) }.flatMap { rule in
                let report = Report()
                rule.check(model, report)
                let heeded = report.entries.filter { entry in
                    !model.directives.silences(ruleNamed: rule.name, at: entry.offset)
                        && !model.isTemplated(at: entry.offset)
                }
                return heeded.map { entry in
                    let edits = canBeEdited ? entry.complaint.fix?.editsWithinLines(of: markup) : nil
                    return Violation(
                        rule: rule, offset: entry.offset, complaint: entry.complaint, edits: edits)
                }
            }
        }
        let budget = Budget(sourceLength: markup.source.count)
        violations = runRules(within: budget)
        // Styles that were followed only in part could give false findings, so check again and follow none.
        if budget.isSpent { violations = runRules(within: .spent) }
        violations.sort { $0.offset < $1.offset }
    }

    func findings(in file: String) -> [Finding] {
        var locator = Locator(source: markup.source, file: file)
        return violations.map { violation in
            let complaint = violation.complaint
            let place = locator.advance(to: violation.offset)
            return Finding(
                rule: violation.rule.name,
                severity: complaint.isHarmless ? .warning : violation.rule.severity,
                message: complaint.message.printable, hint: complaint.hint.printable,
                location: place.location,
                isFixable: violation.edits != nil, cause: complaint.cause, excerpt: place.excerpt,
                excerptColumn: place.excerptColumn,
                length: place.length)
        }
    }
}

/// Turns byte offsets into lines, columns and excerpts. Offsets must come in rising order,
/// so one pass is enough.
struct Locator {
    struct Place {
        let location: SourceLocation
        /// The source around the place, safe to print.
        let excerpt: String
        /// How many characters of the excerpt come before the place.
        let excerptColumn: Int
        /// The scalars of the tag or the declaration that starts there, on this line.
        let length: Int
    }

    // Many files are one long line, so an excerpt shows only the neighbourhood of a place.

    /// A place at most this many bytes into its line is shown from the start of the line.
    private static let maxWholeLeadBytes = 40
    /// How many bytes are shown before a place that is further in.
    private static let cutLeadBytes = 20
    /// How many bytes after a place are decoded, which is more than an excerpt has room for.
    private static let maxTailBytes = 600
    private static let excerptCharacters = 110
    private static let minTailCharacters = 40

    private let source: [UInt8]
    private var location: SourceLocation
    private var offset = 0
    private var lineStart = 0

    init(source: [UInt8], file: String) {
        self.source = source
        location = SourceLocation(file: file, line: 1, column: 1)
    }

    mutating func advance(to target: Int) -> Place {
        while offset < min(target, source.count) { advanceOneByte() }
        let lead = textBeforePlace()
        let tail = textAfterPlace(room: max(Self.excerptCharacters - lead.count, Self.minTailCharacters))
        return Place(
            location: location, excerpt: lead + tail, excerptColumn: lead.count, length: lengthOfItem())
    }

    private func lengthOfItem() -> Int {
        let rest = source[offset...].prefix(Self.maxTailBytes)
        let isTag = rest.first == UInt8(ascii: "<")
        let ends = Array((isTag ? ">" : ";{}<\"").utf8)
        let item = rest.prefix { !$0.isLineBreak && !ends.contains($0) }
        let hasBracket = isTag && rest[item.endIndex...].first == UInt8(ascii: ">")
        return max(item.count { !UTF8.isContinuation($0) } + (hasBracket ? 1 : 0), 1)
    }

    private mutating func advanceOneByte() {
        if endsLine(at: offset) {
            location.line += 1
            location.column = 1
            lineStart = offset + 1
        } else if !UTF8.isContinuation(source[offset]) {
            location.column += 1
        }
        offset += 1
    }

    /// LF, CR and CR LF each end one line.
    private func endsLine(at index: Int) -> Bool {
        guard source[index] == .carriageReturn else { return source[index] == .lineFeed }
        return index + 1 == source.count || source[index + 1] != .lineFeed
    }

    private func textBeforePlace() -> String {
        let isFarIntoLine = offset - lineStart > Self.maxWholeLeadBytes
        var start = isFarIntoLine ? offset - Self.cutLeadBytes : lineStart
        while start > 0, start < offset, UTF8.isContinuation(source[start]) { start += 1 }
        let text = Self.printableText(source[start..<offset])
        return start > lineStart ? "…" + text : text
    }

    private func textAfterPlace(room: Int) -> String {
        let restOfLine = source[offset...].prefix(Self.maxTailBytes).prefix { !$0.isLineBreak }
        let text = Self.printableText(restOfLine)
        return text.count > room ? text.prefix(room) + "…" : text
    }

    private static func printableText(_ bytes: ArraySlice<UInt8>) -> String {
        let withoutTabs = bytes.map { $0 == .tab ? UInt8.space : $0 }
        return String(decoding: withoutTabs, as: UTF8.self).printable
    }
}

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

import GlyphFiles
import GlyphSupport
import GlyphValidate

/// Findings as a person reads them: one for each cause, and over many files a table by rule.
struct TextReport {
    private struct Tally {
        let rule: String
        let severity: Finding.Severity
        var fileCount = 0
        var findingCount = 0
        var fixableCount = 0
    }

    /// The files in which one rule's warnings are shown. The table counts the others.
    private static let mostFilesForWarning = 5
    /// Of the other places of one cause.
    private static let mostPlaces = 5

    let findingsByFile: [[Finding]]
    /// Whether each finding is shown by itself.
    let showsAll: Bool
    /// Where the text goes, which decides on colour.
    let stream: Stream

    var text: String {
        var tallies: [String: Tally] = [:]
        var hidesWarnings = false
        var text = ""
        for findings in findingsByFile {
            for (key, alike) in Dictionary(grouping: findings, by: Self.key) {
                var tally = tallies[key] ?? Tally(rule: alike[0].rule, severity: alike[0].severity)
                tally.fileCount += 1
                tally.findingCount += alike.count
                tally.fixableCount += alike.count(where: \.isFixable)
                tallies[key] = tally
            }
            let shown = findings.filter {
                showsAll || $0.severity == .error
                    || tallies[Self.key(of: $0)]?.fileCount ?? 0 <= Self.mostFilesForWarning
            }
            if shown.count < findings.count { hidesWarnings = true }
            let causes = showsAll ? shown.map { Cause(findings: [$0]) } : Cause.all(among: shown)
            text += causes.map(paragraph).joined()
        }
        guard findingsByFile.count > 1, !tallies.isEmpty else { return text }
        let note =
            "Each warning is shown for its first \(Self.mostFilesForWarning) files; --all shows the rest.\n\n"
        return text + table(of: Array(tallies.values)) + "\n" + (hidesWarnings ? note : "")
    }

    private static func key(of finding: Finding) -> String { finding.severity.rawValue + finding.rule }

    private func tinted(_ text: String, _ tint: Console.Tint) -> String { tint.applied(to: text, on: stream) }

    /// As a compiler shows a finding: its place and message, the source with a caret, and the hint.
    private func paragraph(for cause: Cause) -> String {
        let first = cause.findings[0]
        let tint: Console.Tint = first.severity == .error ? .error : .warning
        let headline = [
            tinted("\(first.location):", .strong), tinted(first.severity.rawValue + ":", tint), first.message,
            tinted("[\(first.rule)]", .faint),
        ]
        let gutter = String(repeating: " ", count: String(first.location.line).count)
        var lines = [headline.joined(separator: " ")]
        if !first.excerpt.isEmpty {
            let caret = String(repeating: " ", count: first.excerptColumn) + tinted("^", tint)
            lines += [" \(first.location.line) | \(first.excerpt)", " \(gutter) | \(caret)"]
        }
        lines.append(" \(gutter) = hint: \(first.hint)")
        let others = cause.findings.dropFirst()
        if !others.isEmpty {
            let places =
                others.prefix(Self.mostPlaces).map { "\($0.location.line):\($0.location.column)" }
                + (others.count > Self.mostPlaces ? ["…"] : [])
            lines.append(
                " \(gutter) = \(others.count.grouped) more like it, at \(places.joined(separator: ", "))")
        }
        if first.isFixable { lines.append(" \(gutter) = --fix mends this") }
        return lines.joined(separator: "\n") + "\n\n"
    }

    /// Errors come first, and then the rules that touch the most files.
    private func table(of tallies: [Tally]) -> String {
        let sorted = tallies.sorted { first, second in
            if first.severity != second.severity { return first.severity == .error }
            if first.fileCount != second.fileCount { return first.fileCount > second.fileCount }
            return first.rule < second.rule
        }
        let rows =
            [["Severity", "Rule", "Files", "Findings", "Fixable"]]
            + sorted.map {
                [$0.severity.rawValue, $0.rule]
                    + [$0.fileCount, $0.findingCount, $0.fixableCount].map(\.grouped)
            }
        let widths = rows[0].indices.map { column in rows.map { $0[column].count }.max() ?? 0 }
        let firstNumberColumn = 2
        let lines = rows.map { row in
            row.enumerated().map { column, cell in
                let padding = String(repeating: " ", count: widths[column] - cell.count)
                return column < firstNumberColumn ? cell + padding : padding + cell
            }.joined(separator: "  ")
        }
        return lines.joined(separator: "\n") + "\n"
    }
}

/// The findings of one file that a person would mend in one go.
struct Cause {
    /// Up to this many different messages of one cause are each worth reading.
    private static let mostVariants = 3
    private static let rulesWithOneCause = Rule.withOneCause.map(\.name)

    /// In order of place. There is at least one.
    let findings: [Finding]

    /// In order of place.
    static func all(among findings: [Finding]) -> [Cause] {
        let groups = grouped(findings, by: \.cause).flatMap { alike in
            let variants = grouped(alike, by: \.message)
            return variants.count > mostVariants || rulesWithOneCause.contains(alike[0].rule)
                ? [alike] : variants
        }
        return groups.map(Cause.init).sorted { $0.place < $1.place }
    }

    private var place: (Int, Int) { (findings[0].location.line, findings[0].location.column) }

    /// In the order of each group's first finding.
    private static func grouped(_ findings: [Finding], by detail: (Finding) -> String) -> [[Finding]] {
        let keys = findings.map { [$0.rule, $0.severity.rawValue, String($0.isFixable), detail($0)] }
        let groups = Dictionary(grouping: findings.indices) { keys[$0] }
        return groups.values.sorted { $0[0] < $1[0] }.map { indices in indices.map { findings[$0] } }
    }
}

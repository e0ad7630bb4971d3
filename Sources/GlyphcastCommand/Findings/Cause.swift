import GlyphSupport
import GlyphValidate

/// The findings of one file that a person would mend in one go.
struct Cause {
    private struct Key: Hashable {
        let rule: String
        let severity: Finding.Severity
        let isFixable: Bool
        let detail: String
    }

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

    private static func grouped(_ findings: [Finding], by detail: (Finding) -> String) -> [[Finding]] {
        var indices: [Key: Int] = [:]
        var groups: [[Finding]] = []
        for finding in findings {
            let key = Key(
                rule: finding.rule, severity: finding.severity, isFixable: finding.isFixable,
                detail: detail(finding))
            let index = indices[key] ?? groups.count
            if index == groups.count {
                indices[key] = index
                groups.append([])
            }
            groups[index].append(finding)
        }
        return groups
    }
}

import GlyphSupport
import GlyphValidate

/// The findings of one file that a person would mend in one go.
struct Cause {
    private struct Key: Hashable {
        let rule: String
        let severity: Finding.Severity
        let isFixable: Bool
        let wording: String
    }

    /// Up to this many different messages of one pattern are each worth reading.
    private static let mostVariants = 3
    private static let rulesWithOneCause = Rule.withOneCause.map(\.name)

    /// In order of place. There is at least one.
    let findings: [Finding]

    /// In order of place.
    static func all(among findings: [Finding]) -> [Cause] {
        let patterns = grouped(findings) { $0.message.pattern }
        let groups = patterns.flatMap { alike in
            let variants = grouped(alike, by: \.message)
            return variants.count > mostVariants || rulesWithOneCause.contains(alike[0].rule)
                ? [alike] : variants
        }
        return groups.map(Cause.init).sorted { $0.place < $1.place }
    }

    private var place: (Int, Int) { (findings[0].location.line, findings[0].location.column) }

    private static func grouped(_ findings: [Finding], by wording: (Finding) -> String) -> [[Finding]] {
        var indices: [Key: Int] = [:]
        var groups: [[Finding]] = []
        for finding in findings {
            let key = Key(
                rule: finding.rule, severity: finding.severity, isFixable: finding.isFixable,
                wording: wording(finding))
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

extension String {
    /// A message without what it quotes, and without its numbers and the names of elements.
    fileprivate var pattern: String {
        var bytes = Array(utf8)
        for (opener, closer) in [
            (UInt8(ascii: "'"), UInt8(ascii: "'")), (UInt8(ascii: "<"), UInt8(ascii: ">")),
        ] {
            if let start = bytes.firstIndex(of: opener), let end = bytes.lastIndex(of: closer), start < end {
                bytes.removeSubrange(start...end)
            }
        }
        let ofNumbers = Array("0123456789.-".utf8)
        return String(decoding: bytes.filter { !ofNumbers.contains($0) }, as: UTF8.self)
    }
}

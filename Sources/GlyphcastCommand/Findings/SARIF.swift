import GlyphSupport
import GlyphValidate

/// Findings in the Static Analysis Results Interchange Format, version 2.1.0, which code scanning reads.
enum SARIF {
    static func log(of findings: [Finding]) -> JSON {
        let driver = JSON([
            "name": JSON("glyphcast"), "version": JSON(glyphcastVersion),
            "rules": .array(Rule.all.map(descriptor)),
        ])
        let run = JSON([
            "tool": JSON(["driver": driver]), "columnKind": JSON("unicodeCodePoints"),
            "results": .array(findings.map(result)),
        ])
        return JSON([
            "$schema": JSON("https://json.schemastore.org/sarif-2.1.0.json"), "version": JSON("2.1.0"),
            "runs": .array([run]),
        ])
    }

    private static func descriptor(of rule: Rule) -> JSON {
        JSON([
            "id": JSON(rule.name), "shortDescription": JSON(["text": JSON(rule.explanation)]),
            "defaultConfiguration": JSON(["level": JSON(rule.severity.rawValue)]),
        ])
    }

    private static func result(for finding: Finding) -> JSON {
        let location = finding.location
        let place = JSON([
            "artifactLocation": JSON(["uri": JSON(location.file.urlPath)]),
            "region": JSON(["startLine": JSON(location.line), "startColumn": JSON(location.column)]),
        ])
        return JSON([
            "ruleId": JSON(finding.rule), "level": JSON(finding.severity.rawValue),
            "message": JSON(["text": JSON("\(finding.message); \(finding.hint)")]),
            "locations": .array([JSON(["physicalLocation": place])]),
        ])
    }
}

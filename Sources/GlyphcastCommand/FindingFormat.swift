import GlyphSupport
import GlyphValidate

/// The ways to print findings: for people, for programs, as GitHub annotations, and for code scanning.
enum FindingFormat: String, NamedChoice {
    case text, json, github, sarif

    func text(for findings: [Finding]) -> String {
        switch self {
        case .text: findings.map(\.compilerText).joined()
        case .json: JSON.array(findings.map(\.json)).text
        case .github: findings.map(\.annotation).joined()
        case .sarif: Self.sarifLog(findings).text
        }
    }

    private static func sarifLog(_ findings: [Finding]) -> JSON {
        let rules = Rule.all.map { rule in
            JSON([
                "id": JSON(rule.name), "shortDescription": JSON(["text": JSON(rule.explanation)]),
                "defaultConfiguration": JSON(["level": JSON(rule.severity.rawValue)]),
            ])
        }
        let driver = JSON([
            "name": JSON("glyphcast"), "version": JSON(glyphcastVersion), "rules": .array(rules),
        ])
        let run = JSON([
            "tool": JSON(["driver": driver]), "columnKind": JSON("unicodeCodePoints"),
            "results": .array(findings.map(\.sarifResult)),
        ])
        return JSON([
            "$schema": JSON("https://json.schemastore.org/sarif-2.1.0.json"), "version": JSON("2.1.0"),
            "runs": .array([run]),
        ])
    }
}

extension Finding {
    fileprivate var compilerText: String {
        func tinted(_ text: String, _ tint: Console.Tint) -> String { tint.applied(to: text, on: .output) }
        let tint: Console.Tint = severity == .error ? .error : .warning
        let margin = String(repeating: " ", count: String(location.line).count)
        var lines = [
            "\(tinted("\(location):", .strong)) \(tinted(severity.rawValue + ":", tint)) \(message) \(tinted("[\(rule)]", .faint))"
        ]
        if !excerpt.isEmpty {
            lines += [
                " \(location.line) | \(excerpt)",
                " \(margin) | \(String(repeating: " ", count: excerptColumn))\(tinted("^", tint))",
            ]
        }
        return (lines + [" \(margin) = hint: \(hint)", "", ""]).joined(separator: "\n")
    }

    fileprivate var json: JSON {
        JSON([
            "file": JSON(location.file), "line": JSON(location.line), "column": JSON(location.column),
            "severity": JSON(severity.rawValue),
            "rule": JSON(rule), "message": JSON(message), "hint": JSON(hint),
        ])
    }

    fileprivate var annotation: String {
        let file = location.file.percentEncoded { $0 < 0x20 || "%:,".utf8.contains($0) }
        let text = "\(message); \(hint)".percentEncoded { $0 == UInt8(ascii: "%") }
        return
            "::\(severity.rawValue) file=\(file),line=\(location.line),col=\(location.column),title=\(rule)::\(text)\n"
    }

    fileprivate var sarifResult: JSON {
        let place = JSON([
            "artifactLocation": JSON(["uri": JSON(location.file.urlPath)]),
            "region": JSON(["startLine": JSON(location.line), "startColumn": JSON(location.column)]),
        ])
        return JSON([
            "ruleId": JSON(rule), "level": JSON(severity.rawValue),
            "message": JSON(["text": JSON("\(message); \(hint)")]),
            "locations": .array([JSON(["physicalLocation": place])]),
        ])
    }
}

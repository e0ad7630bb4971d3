import GlyphFiles
import GlyphSupport
import GlyphValidate

/// The ways to print findings: for people, for programs, as GitHub annotations, and for code scanning.
enum FindingFormat: String, NamedChoice {
    case text, json, github, sarif

    func text(of report: TextReport) -> String {
        let findings = Array(report.findingsByFile.joined())
        return switch self {
        case .text: report.text
        case .json: JSON.array(findings.map(\.json)).text
        case .github: findings.map(\.annotation).joined()
        case .sarif: SARIF.log(of: findings).text
        }
    }
}

extension Finding {
    /// All that it says, in one line.
    var advice: String { "\(message); \(hint)" + (isFixable ? " (--fix mends this)" : "") }

    /// A workflow command of GitHub Actions, in which these characters must be escaped.
    fileprivate var annotation: String {
        let file = location.file.percentEncoded { byte in
            byte < UInt8(ascii: " ") || "%:,".utf8.contains(byte)
        }
        let text = advice.percentEncoded { $0 == UInt8(ascii: "%") }
        let properties = "file=\(file),line=\(location.line),col=\(location.column),title=\(rule)"
        return "::\(severity.rawValue) \(properties)::\(text)\n"
    }
}

/// Findings in the Static Analysis Results Interchange Format, version 2.1.0, which code scanning reads.
enum SARIF {
    /// An excerpt has at least this many after its place, however far that is indented.
    private static let fingerprintedCharacters = 40

    static func log(of findings: [Finding]) -> JSON {
        let driver: JSON = [
            "name": "glyphcast", "version": JSON(glyphcastVersion),
            "rules": .array(Rule.all.map(descriptor)),
        ]
        let run: JSON = [
            "tool": ["driver": driver], "columnKind": "unicodeCodePoints",
            "results": .array(zip(findings, fingerprints(of: findings)).map(result)),
        ]
        return [
            "$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0",
            "runs": .array([run]),
        ]
    }

    /// A single brace would open a placeholder (section 3.11.5).
    private static func message(_ text: String) -> JSON {
        ["text": JSON(text.replacing("{", with: "{{").replacing("}", with: "}}"))]
    }

    private static func descriptor(of rule: Rule) -> JSON {
        let title = rule.name.replacing("-", with: " ")
        let help =
            "\(rule.explanation) To leave it out of one file, add <!-- glyphcast-ignore \(rule.name) -->."
        return [
            "id": JSON(rule.name),
            "shortDescription": message(title.prefix(1).uppercased() + title.dropFirst()),
            "fullDescription": message(rule.explanation), "help": message(help),
            "defaultConfiguration": ["level": JSON(rule.severity.rawValue)],
        ]
    }

    private static func result(for finding: Finding, fingerprint: String) -> JSON {
        let location = finding.location
        let region: JSON = [
            "startLine": JSON(location.line), "startColumn": JSON(location.column),
            "endLine": JSON(location.line), "endColumn": JSON(location.column + finding.length),
        ]
        let place: JSON = ["artifactLocation": ["uri": JSON(uri(of: location.file))], "region": region]
        return [
            "ruleId": JSON(finding.rule), "level": JSON(finding.severity.rawValue),
            "message": message(finding.advice),
            "locations": .array([JSON(["physicalLocation": place])]),
            "partialFingerprints": ["primaryLocationLineHash": JSON(fingerprint)],
        ]
    }

    /// Code scanning follows a finding by this from one commit to the next, so it holds no line number.
    private static func fingerprints(of findings: [Finding]) -> [String] {
        var counts: [[String]: Int] = [:]
        return findings.map { finding in
            let item = finding.excerpt.dropFirst(finding.excerptColumn).prefix(
                min(finding.length, fingerprintedCharacters))
            let hash = Fingerprint(Array("\(finding.rule) \(item)".utf8)).text(length: 12)
            counts[[finding.location.file, hash], default: 0] += 1
            return "\(hash):\(counts[[finding.location.file, hash], default: 0])"
        }
    }

    /// Code scanning wants a path from the repository's root, which is where it runs its tools.
    private static func uri(of path: String) -> String {
        guard path.hasPrefix("/") else { return String(path.trimmingPrefix("./")).urlPath }
        let folder = Folder.realPath(of: ".") + "/"
        return path.hasPrefix(folder)
            ? String(path.dropFirst(folder.count)).urlPath : "file://" + path.urlPath
    }
}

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

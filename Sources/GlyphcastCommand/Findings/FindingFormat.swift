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
        case .sarif: SARIF.log(of: findings).text
        }
    }
}

extension Finding {
    /// The finding as a compiler shows one: its place and message, the source with a caret, and the hint.
    fileprivate var compilerText: String {
        func tinted(_ text: String, _ tint: Console.Tint) -> String { tint.applied(to: text, on: .output) }
        let tint: Console.Tint = severity == .error ? .error : .warning
        let headline = [
            tinted("\(location):", .strong), tinted(severity.rawValue + ":", tint), message,
            tinted("[\(rule)]", .faint),
        ]
        let gutter = String(repeating: " ", count: String(location.line).count)
        var lines = [headline.joined(separator: " ")]
        if !excerpt.isEmpty {
            let caret = String(repeating: " ", count: excerptColumn) + tinted("^", tint)
            lines += [" \(location.line) | \(excerpt)", " \(gutter) | \(caret)"]
        }
        lines.append(" \(gutter) = hint: \(hint)")
        return lines.joined(separator: "\n") + "\n\n"
    }

    /// A workflow command of GitHub Actions, in which these characters must be escaped.
    fileprivate var annotation: String {
        let file = location.file.percentEncoded { byte in
            byte < UInt8(ascii: " ") || "%:,".utf8.contains(byte)
        }
        let text = "\(message); \(hint)".percentEncoded { $0 == UInt8(ascii: "%") }
        let properties = "file=\(file),line=\(location.line),col=\(location.column),title=\(rule)"
        return "::\(severity.rawValue) \(properties)::\(text)\n"
    }
}

import Foundation
import Glyphcast
import TestSupport
import Testing

/// Checks each file in `Cases` against its row in `expected.tsv`.
///
/// The table is model-labelled. Severities were checked by playing each file,
/// and rules follow `docs/rules.md`.
struct CaseFileTests {
    struct Row: CustomTestStringConvertible {
        let file: String
        /// "error", "warning" or "ok".
        let severity: String
        let line: Int
        let rule: String

        init?(_ text: Substring) {
            let fields = text.split(separator: "\t").map(String.init)
            guard fields.count == 5, let line = Int(fields[2]) else { return nil }
            file = fields[0]
            severity = fields[1]
            self.line = line
            rule = fields[3]
        }

        var testDescription: String { file }
    }

    static let folder = "Tests/GlyphValidateTests/Cases"

    static let rows: [Row] = {
        let table = (try? Project.text(of: folder + "/expected.tsv")) ?? ""
        return table.split(separator: "\n").dropFirst().compactMap(Row.init)
    }()

    static func findings(for row: Row) -> [Finding] {
        Validator().validate(path: "\(Project.root)/\(folder)/\(row.file)")
    }

    /// Without this, a missing table or a malformed row would leave cases untested in silence.
    @Test func everyFileHasARow() throws {
        let files = try FileManager.default.contentsOfDirectory(atPath: "\(Project.root)/\(Self.folder)")
        #expect(Self.rows.map(\.file).sorted() == files.filter { $0.hasSuffix(".svg") }.sorted())
    }

    @Test(arguments: rows.filter { $0.severity == "ok" })
    func aGoodFileHasNoFindings(row: Row) {
        #expect(Self.findings(for: row).map(\.message) == [])
    }

    @Test(arguments: rows.filter { $0.severity != "ok" })
    func aBadFileBreaksItsRuleOnItsLine(row: Row) throws {
        let ofRule = Self.findings(for: row).filter { $0.rule == row.rule }
        try #require(!ofRule.isEmpty, "\(row.rule) did not fire")
        let onLine = try #require(ofRule.first { $0.location.line == row.line })
        #expect(onLine.severity.rawValue == row.severity)
    }

    @Test(arguments: rows.filter { $0.severity == "warning" })
    func aFileThatPlaysHasNoErrors(row: Row) {
        #expect(Self.findings(for: row).filter { $0.severity != .warning } == [])
    }
}

import Foundation
import Glyphcast
import TestSupport
import Testing

struct ValidateCommandTests {
    let folder: Folder
    static let nameless = #"<svg xmlns="http://www.w3.org/2000/svg"><text>Hi</text></svg>"#

    init() throws {
        folder = try Folder()
        try folder.write("art/clean.svg", Heading("Hi").svg())
        try folder.write("art/deep/a b,c.SVG", Self.nameless)
        try folder.write("art/notes.txt", "<")
        try folder.write(
            "bad.svg",
            "<svg xmlns='http://www.w3.org/2000/svg' aria-label='\u{9B}2J'>\n\t<use href='#\u{202E}x'/></svg>"
        )
    }

    static let outcomes: [([String], Int32)] = [
        (["art"], 0), (["art", "--strict"], 1), (["art", "--strict", "--ignore", "no-accessible-name"], 0),
        (["bad.svg"], 1), (["none.svg"], 1),
        (["-"], 0), (["art", "--for", "email"], 1), ([], 2), (["art", "--ignore", "nme"], 2),
        (["art", "--for", "web"], 2), (["--explain", "flashing"], 0),
    ]

    @Test(arguments: outcomes)
    func theExitStatusSaysHowItWent(arguments: [String], status: Int32) throws {
        #expect(
            try glyphcast(["validate"] + arguments, input: Array(Self.nameless.utf8), in: folder).status
                == status)
    }

    @Test func jsonIsOneArrayAndOneBadFileDoesNotStopTheRest() throws {
        struct Entry: Decodable {
            let file, severity, rule, message, hint: String
            let line, column: Int
        }
        let entries = try JSONDecoder().decode(
            [Entry].self,
            from: Data(
                glyphcast(["validate", "none.svg", "art", "bad.svg", "--format=json"], in: folder).bytes))
        #expect(
            entries.map { "\($0.file):\($0.line):\($0.column) \($0.severity) \($0.rule)" } == [
                "none.svg:1:1 error unreadable", "art/deep/a b,c.SVG:1:1 warning no-accessible-name",
                "bad.svg:2:2 error dangling-reference",
            ])
        #expect(
            try glyphcast(["validate", "art/clean.svg", "--format", "json"], in: folder).output == "[]\n")
    }

    @Test func textShowsTheSourceWithoutItsControlCharacters() throws {
        let lines = try glyphcast(["validate", "bad.svg"], in: folder).output.split(separator: "\n")
        #expect(
            lines[0].hasPrefix("bad.svg:2:2: error: no element has the id")
                && lines[0].hasSuffix("[dangling-reference]"))
        #expect(lines[1...2] == [#" 2 |  <use href='#\u{202E}x'/></svg>"#, "   |  ^"])
    }

    @Test func annotationsAndSARIFEscapeTheFileName() throws {
        #expect(
            try glyphcast(["validate", "art", "--format", "github"], in: folder).output.hasPrefix(
                "::warning file=art/deep/a b%2Cc.SVG,line=1,col=1,"))
        let log = try glyphcast(["validate", "art", "--format", "sarif"], in: folder)
        #expect(
            (try JSONSerialization.jsonObject(with: Data(log.bytes)) as? [String: Any])?["version"] as? String
                == "2.1.0")
        #expect(log.output.contains(#""uri": "art/deep/a%20b%2Cc.SVG""#))
    }

    @Test func theRulesPageIsCurrent() throws {
        #expect(
            try glyphcast(["reference", "rules"]).output == Project.text(of: "docs/rules.md"),
            "run scripts/regenerate")
    }
}

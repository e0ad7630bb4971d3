import Foundation
import GlyphRecords
import GlyphSupport
import TestSupport
import Testing

struct FrontMatterTests {
    func record(_ page: String) throws -> Record {
        try FrontMatter.record(in: Array(page.utf8), file: "post.md")
    }

    static let pages = [
        "---\ntitle: \"Tom & \\\"Jerry\\\"\"\ntags: [a, b]\nauthor: {name: Ann}\nweight: 12\n---\nText\n---\ntitle: no\n",
        "+++\ntitle = 'Tom & \"Jerry\"'\ntags = ['a', 'b']\nweight = 12\n[author]\nname = 'Ann'\n+++\nText\n",
        "{\n\t\"title\": \"Tom & \\\"Jerry\\\"\", \"tags\": [\"a\", \"b\"],\n\"author\": {\"name\": \"Ann\", \"x\": \"}\\\\\"}, \"weight\": 12}\n{{< a >}}",
    ]

    @Test(arguments: pages) func eachLanguageGivesTheSameFieldsHoweverItIsSaved(page: String) throws {
        let windows = page.replacing("\n", with: "\r\n")
        let savings =
            [page, windows, "\u{FEFF}" + page, "\n\n" + page, page.replacing("\n", with: " \n")].map {
                Array($0.utf8)
            }
            + [[0xFF, 0xFE] + windows.utf16.flatMap { [UInt8($0 & 0xFF), UInt8($0 >> 8)] }]
        for bytes in savings {
            let record = try FrontMatter.record(in: bytes, file: "post.md")
            #expect(
                try record.filling("{{title}}/{{ Tags }}/{{author.name}}/{{weight}}")
                    == "Tom & \"Jerry\"/a, b/Ann/12")
        }
    }

    @Test(arguments: [
        ("---\ntitle: No\n---", "No"), ("---\ntitle: 1.10\n...\n", "1.10"),
        ("---\nTitle: >\n  a\n  b\n---", "a b"),
        ("---\ntitle: a\ntitle: b\n---", "b"), ("---\nparams:\n  title: a\n---", "a"),
        ("+++\ntitle = 2026-01-02\n+++", "2026-01-02"), ("+++\ntitle = \"\\u00e9\"\n+++", "é"),
        ("---\ntitle: ~\n---", nil), ("---\ntitle: ''\n---", nil), ("---\n---\ntitle: a", nil),
        ("# title: a", nil),
        ("{{< figure >}}", nil), ("{% raw %}", nil), ("", nil),
    ])
    func aTitleIsReadAsTheGeneratorsReadIt(page: String, title: String?) throws {
        #expect(try record(page)["title"] == title)
    }

    @Test(arguments: [
        ("\n---\ntitle: a\n", "post.md:2:1", "not closed"),
        ("{\"title\": \"a\"", "post.md:1:1", "not closed"),
        ("---\na: 1\ntitle: a: b\n---", "post.md:3:", "YAML"),
        ("+++\na = 1\ntitle = a\n+++", "post.md:3:", "TOML"),
        ("+++\n[été]\n+++", "post.md:2:", "TOML"), ("+++\n[[!]]\n+++", "post.md:2:", "TOML"),
        ("+++\na = [}\n+++", "post.md:2:", "TOML"),
        ("---\n- a\n---", "post.md:2:", "is a list"),
        ("+++\n" + String(repeating: "a.", count: 50_000) + "a = 1\n+++", "post.md:2:", "limit"),
    ])
    func aFaultIsPlacedOnItsLineOfThePage(page: String, place: String, cause: String) {
        let message = complaint { try record(page).filling("{{a}} {{title}}") }
        #expect(message.hasPrefix(place) && message.contains(cause), "\(message)")
    }

    @Test func aFallbackStandsInOnlyForAMissingField() throws {
        let record = try record("---\ntitle: '{{subtitle}}'\n---")
        #expect(
            try record.filling("{{title|x}} {{subtitle | y }}{{more|}} {{ open") == "{{subtitle}} y {{ open")
        #expect(complaint { try record.filling("{{titel}}") }.contains("did you mean 'title'"))
    }

    @Test(arguments: 0..<20) func anyTextSurvivesAsAQuotedValue(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        let parts = ["---", "+++", "\"", "\\", "{{", "}}", "#", ": ", "é", "🚢", "'", "\n", "<b>", "&"]
        let title = "a" + (0..<12).map { _ in parts.randomElement(using: &random) ?? "" }.joined() + "z"
        let encoder = JSONEncoder()
        encoder.outputFormatting = .withoutEscapingSlashes
        let quoted = String(decoding: try encoder.encode(title), as: UTF8.self)
        for page in ["---\ntitle: \(quoted)\n---", "+++\ntitle = \(quoted)\n+++", "{\"title\": \(quoted)}"] {
            #expect(try record(page).filling("{{title}}") == title)
        }
    }

    @Test(arguments: [
        "---\ntitle: ! \"Tips: part two\"\n---", "---\nunused: a: b\ntitle: 'Tips: part two'\n---",
        "+++\nunused = [}\ntitle = 'Tips: part two'\n+++",
    ])
    func whatCannotBeReadInAnUnusedFieldDoesNoHarm(page: String) throws {
        #expect(try record(page).filling("{{title}}") == "Tips: part two")
    }
}

import Foundation
import TestSupport
import Testing

struct CollectionTests {
    struct Manifest: Decodable {
        struct Heading: Decodable {
            let alt: String
            let files: [String: String]
            let pixels: [String: [String: Int]]?
        }
        struct Page: Decodable { let heading, card: String? }
        let headings: [String: Heading]
        let pages: [String: Page]?
    }

    let folder: Folder

    init() throws { folder = try Folder() }

    func site(_ heading: String) throws {
        try folder.write(
            "glyphcast.yaml", "version: 1\nheadings:\n  t: {each: 'posts/**/*.{md,html}', \(heading)}\n")
    }

    func post(_ name: String, _ fields: String) throws {
        try folder.write("posts/" + name, "---\n\(fields)\n---\nText\n")
    }

    @discardableResult func build(_ flags: String...) throws -> Manifest {
        let result = try glyphcast(["build"] + flags, in: folder)
        try #require(result.status == 0, "\(result.error)")
        return try JSONDecoder().decode(Manifest.self, from: Data(folder.bytes("headings/headings.json")))
    }

    func titles() throws -> [String: String] {
        let manifest = try build()
        return (manifest.pages ?? [:]).compactMapValues { manifest.headings[$0.heading ?? ""]?.alt }
    }

    @Test func eachPageGetsAHeadingButDraftsAndHiddenOnes() throws {
        try site("text: '{{title|}}'")
        let names = ["a.md", "a/b.md", "a--b.md", "a b.md", "A.html", "日本/index.md", "x/y/z/a.b.md"]
        for name in names { try post(name, "title: '\(name)'") }
        try post("draft.md", "title: Secret\ndraft: true")
        try post("later.md", "title: Secret\npublished: false")
        try post("untitled.md", "date: 2026-01-02")
        try post(".hidden/a.md", "title: Secret")
        try post("a.txt", "title: Secret")
        #expect(try titles() == Dictionary(uniqueKeysWithValues: names.map { ("posts/" + $0, $0) }))
    }

    @Test func aValueIsNeverMarkupAnEscapeOrAPath() throws {
        try site(#"markup: true, text: '<b>{{title}}</b> <swap>{{a|x}}|y</swap>'"#)
        let title = #"../<i>a|b</i> &amp; \n {{a}}"#
        try post("a.md", "title: '\(title)'")
        #expect(try titles() == ["posts/a.md": title + " x"])
        #expect(try folder.files(in: "headings") == ["headings.json", "t--a.svg"])
    }

    @Test(arguments: [
        #"text: '{{title}}\n{{subtitle|}}'"#, "rows: [{text: '{{title}}'}, {text: '{{subtitle|}}'}]",
        "effect: transition, text: ['{{title}}', '{{subtitle|}}']",
    ])
    func anEmptyFallbackLeavesNoGap(heading: String) throws {
        try site(heading + ", formats: [png], scale: 1")
        try post("a.md", "title: Hi")
        let manifest = try build()
        #expect(manifest.headings["t--a"]?.alt == "Hi")
        #expect(try #require(manifest.headings["t--a"]?.pixels?["png"]?["height"]) < 75)
    }

    @Test func aMissingFieldNamesEveryPageAndNothingIsWritten() throws {
        try site("text: '{{title}}'")
        try post("good.md", "title: Hi")
        try post("one.md", "name: Hi")
        try post("two.md", "title:")
        try post("three.md", "title: \"\\u0001\"")
        let result = try glyphcast(["build"], in: folder)
        #expect(result.status != 0 && !folder.has("headings/t--good.svg"))
        for fault in [
            "'posts/one.md' has no 'title'", "'posts/two.md' has no 'title'", "for 'posts/three.md'",
        ] {
            #expect(result.error.contains(fault), "\(result.error)")
        }
    }

    /// Whatever has changed, the build that follows must equal one that makes everything anew.
    @Test func aLaterBuildEqualsAFullOne() throws {
        try folder.write("look.yaml", "version: 1\ncolor: red")
        try site("text: '{{title}}', template: look.yaml, formats: [svg, html-text, html]")
        for name in ["a", "b", "c"] { try post(name + ".md", "title: \(name)") }
        try build()
        let changes: [() throws -> Void] = [
            { try post("a.md", "title: new") }, { try folder.remove("posts/b.md") },
            { try post("d.md", "title: d") },
            { try folder.write("look.yaml", "version: 1\ncolor: blue") },
            { try folder.remove("headings/t--c.svg") },
        ]
        for change in changes {
            try change()
            try build()
            let later = try folder.snapshot()
            try folder.remove("headings")
            try build()
            #expect(try folder.snapshot() == later)
        }
        #expect(try glyphcast(["build"], in: folder).error.contains("up to date"))
    }

    @Test func watchSeesANewPageInANewFolder() throws {
        try site("text: '{{title}}'")
        let process = try Subprocess([Project.executable, "build", "--watch"], in: folder.path)
        defer { _ = try? process.stop() }
        try eventually("the first build") { process.errorSoFar.firstRange(of: "Watching") }
        #expect(process.errorSoFar.contains("no page matches"))
        for name in ["a", "2026/b"] {
            try post(name + ".md", "title: Hi")
            try eventually("the heading") {
                folder.has("headings/t--\(name.replacing("/", with: "--")).svg") ? true : nil
            }
        }
    }

    /// The padding is an eighth of the shorter side, which leaves 1,044 by 474 px.
    @Test(arguments: [1, 4, 12, 40, 150]) func aTitleOfAnyLengthFillsItsCard(wordCount: Int) throws {
        try site("text: '{{title}}', kit: social, color: black")
        let words = ["Making", "a", "heading", "that", "people", "love"]
        try post("a.md", "title: " + (0..<wordCount).map { words[$0 % words.count] }.joined(separator: " "))
        let manifest = try build()
        #expect(manifest.pages?["posts/a.md"]?.card == "t--a")
        #expect(manifest.headings["t--a"]?.pixels == ["social": ["width": 1200, "height": 630]])
        let ink = try #require(Picture(png: folder.bytes("headings/t--a.png")).inkedArea)
        let shares = [Double(ink.columns.count) / 1044, Double(ink.rows.count) / 474].sorted()
        #expect(shares[0] > 0.5 && shares[1] > 0.93 && shares[1] <= 1, "\(shares)")
    }
}

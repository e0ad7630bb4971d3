import Foundation
import TestSupport
import Testing

struct ApplyCommandTests {
    let folder: Folder

    init() throws {
        folder = try Folder()
        try folder.write("public/index.html", Self.page("Home"))
        try folder.write("public/a/b/post.html", Self.page("A post"))
    }

    static func page(_ title: String, head: String = "") -> String {
        "<!doctype html><html lang=en><meta charset=utf-8><title>\(title) | Site</title>\(head)<main><h1>\(title)</h1></main>"
    }

    @discardableResult func apply(_ line: String) throws -> Subprocess.Result {
        try glyphcast(["apply"] + line.split(separator: " ").map(String.init), in: folder)
    }

    /// The files that a page names, as paths from the folder.
    func links(in page: String) throws -> [String] {
        try folder.text(page).matches(of: /href="([^"]+)"/).map {
            String(
                URL(fileURLWithPath: "/" + page).deletingLastPathComponent().appending(path: $0.1)
                    .standardized.path.dropFirst())
        }
    }

    @Test func allPagesLinkOneSheetAndHaveNoStyleOfTheirOwn() throws {
        #expect(try apply("public --select h1 --design serif").error.contains("2 pages, 2 headings"))
        let sheets = try links(in: "public/index.html")
        #expect(try links(in: "public/a/b/post.html") == sheets && sheets.count == 1)
        let fonts = try folder.text(sheets[0]).matches(of: /url\(([^)]+)\)/).map { "public/" + $0.1 }
        #expect(fonts.count == 1 && fonts.allSatisfy(folder.has))
        #expect(try !folder.text("public/index.html").contains(/style[=>]/))

        try apply("public --select h1 --effect fade")
        #expect(!folder.has(sheets[0]) && !folder.has(fonts[0]), "what no page links any more is gone")
    }

    @Test func aCheckWritesNothingAndFailsIfSomethingWould() throws {
        let before = try folder.snapshot()
        let stale = try apply("public --select h1 --check")
        #expect(try stale.status == 1 && stale.error.contains("post.html") && folder.snapshot() == before)
        try apply("public --select h1")
        #expect(try apply("public --select h1 --check").status == 0)
    }

    @Test func aCopyLeavesTheSiteAloneAndFollowsIt() throws {
        try folder.write("public/.well-known/a b.txt", "kept")
        try folder.write("out/mine.txt", "mine")
        let before = try folder.snapshot().filter { $0.key.hasPrefix("public/") }
        #expect(try apply("public --select h1 -o out").status == 0)
        #expect(try folder.snapshot().filter { $0.key.hasPrefix("public/") } == before)
        #expect(
            try folder.text("out/.well-known/a b.txt") == "kept"
                && links(in: "out/a/b/post.html").map(folder.has) == [true])

        try folder.remove("public/a/b/post.html")
        try folder.write("public/.well-known/a b.txt", "newer")
        #expect(try apply("public --select h1 -o out").status == 0)
        #expect(
            try !folder.has("out/a/b/post.html") && folder.has("out/mine.txt")
                && folder.text("out/.well-known/a b.txt") == "newer")

        try folder.write("out/index.html", "edited")
        #expect(
            try apply("public --select h1 -o out").error.contains("edited")
                && folder.text("out/index.html") == "edited")
    }

    @Test func aCopyTakesNoSecretAndForgetsNoPage() throws {
        try folder.write("secret.txt", "secret")
        try folder.write("public/.env", "secret")
        try folder.link("public/link.txt", to: "../secret.txt")
        _ = try folder.shell("echo a >public/private && chmod 600 public/private")
        #expect(
            try apply("public --select h1 -o public/out").error.contains("'public/link.txt' is not copied"))
        #expect(!folder.has("public/out/.env") && !folder.has("public/out/link.txt"))
        #expect(try folder.shell("stat -c %a public/out/private").output == "600\n")

        try apply("public/index.html --select h1 -o public/out")
        try folder.remove("public/a/b/post.html")
        #expect(try apply("public --select h1 -o public/out").error.contains("1 page, 1 heading"))
        #expect(!folder.has("public/out/a/b/post.html") && !folder.has("public/out/out"))
    }

    @Test func undoingAFolderUndoesThoseWithinIt() throws {
        let before = try folder.snapshot()
        try apply("public/a --select h1 --cards --base-url https://example.com/a/")
        try apply("public --undo")
        #expect(try folder.snapshot() == before)
    }

    @Test func onePageDoesNotTakeTheSheetOfTheOthers() throws {
        try apply("public --select h1")
        try apply("public/index.html --select h1 --effect pop")
        let sheets = try ["public/index.html", "public/a/b/post.html"].flatMap(links)
        #expect(Set(sheets).count == 2 && sheets.allSatisfy(folder.has))
    }

    @Test func aLinkOutOfTheSiteIsNotFollowed() throws {
        try folder.write("other.html", Self.page("Other"))
        try folder.link("public/other.html", to: "../other.html")
        try apply("public --select h1")
        #expect(try folder.text("other.html") == Self.page("Other"))
    }

    @Test func aFaultyRuleChangesNothing() throws {
        let before = try folder.snapshot()
        for (line, cause) in [
            ("--select h1 --effect draw", "draw"), ("--select h1 --efect rise", "efect"),
            ("--cards", "base-url"),
        ] {
            let result = try apply("public " + line)
            #expect(result.status != 0 && result.error.contains(cause))
        }
        #expect(try folder.snapshot() == before)
    }

    @Test func eachPublishedPageGetsACardOfItsOwn() throws {
        let skipped = [
            "<meta property=og:image content=/own.png>", "<meta name=ROBOTS content='follow,noindex'>",
            "<meta http-equiv=refresh content='0; url=/new/'>",
        ].map { Self.page("Secret", head: $0) }
        for (index, page) in skipped.enumerated() { try folder.write("public/skipped\(index).html", page) }
        let head =
            "<meta name=description content='{{title}} &lt;b&gt; \"q\"'><meta name=twitter:card content=summary>"
        try folder.write("public/index.html", Self.page("Tom &amp; Jerry", head: head))
        let before = try folder.snapshot()
        let line = "public --cards --template hero --base-url https://example.com/sub/"
        #expect(try apply(line).error.contains("2 cards"))

        let page = try folder.text("public/index.html")
        let name = try #require(
            page.firstMatch(of: /"og:image" content="https:\/\/example.com\/sub\/([^"]+)"/)
        ).1
        let picture = try Picture(png: folder.bytes("public/" + name))
        #expect(picture.width == 1200 && picture.height == 630)
        let alt = try run(
            [
                "xmllint", "--html", "--xpath", "string(//meta[@property='og:image:alt']/@content)",
                "public/index.html",
            ], in: folder)
        #expect(alt.output == "Tom & Jerry, {{title}} <b> \"q\"\n")
        #expect(page.matches(of: /twitter:card/).count == 1)
        #expect(try folder.files(in: "public/glyphcast-cards").count == 2)
        #expect(try skipped.indices.map { try folder.text("public/skipped\($0).html") } == skipped)

        #expect(try apply(line).error.contains("up to date"))
        try apply("public --undo")
        #expect(try folder.snapshot() == before && !folder.has("public/glyphcast-cards"))
    }

    @Test func theLastRuleCountsAndAnElementOverridesIt() throws {
        try folder.write("blink.yaml", "version: 1\ntracks: {opacity: [0, {to: 1, in: 7.25}]}")
        try folder.write(
            "glyphcast.yaml",
            "version: 1\npages: public\napply:\n  - {select: h1, effect: drop}\n  - {select: main h1, effect: blink.yaml}"
        )
        try folder.write("public/none.html", "<main><h1 data-glyphcast=none>Still</h1></main>")
        #expect(try apply("").error.contains("3 pages, 2 headings"))
        let sheet = try folder.text(links(in: "public/index.html")[0])
        #expect(sheet.contains("7.25s") && !sheet.contains("translate"))
    }

    @Test(arguments: [
        ("html", "."), ("hugo", "public"), ("jekyll", "_site"), ("mkdocs", "site"), ("sphinx", "_build/html"),
    ])
    func initSetsItUp(generator: String, built: String) throws {
        try folder.move("public", to: "pages")
        try folder.write("\(built)/page.html", Self.page("Title"))
        #expect(try glyphcast(["init", "--for", generator], in: folder).output.contains("glyphcast apply"))
        #expect(try apply("").status == 0 && folder.text("\(built)/page.html").contains("data-c=\"Title\""))
    }
}

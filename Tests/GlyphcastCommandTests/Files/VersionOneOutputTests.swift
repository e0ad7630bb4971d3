import TestSupport
import Testing

/// Commands run over the files that release 1.0 wrote.
struct VersionOneOutputTests {
    let folder: Folder

    init() throws {
        folder = try Folder()
        try folder.copy(contentsOf: "Tests/GlyphcastTests/Version1/Output")
    }

    @Test(arguments: [
        ("render 'New 🌞' --kit csp --base-url /h -o csp.svg", "csp.2.png"),
        ("email New -e none -o mail --base-url https://example.com", "mail/heading.png"),
        ("render New --kit readme -o picture.png", "picture-dark.png"),
        ("render New --kit readme --size 9 -o picture.gif", "picture-dark.gif"),
        ("render New --kit readme --size 9 --fps 2 -o picture.apng", "picture-dark.apng"),
    ])
    func aKitWithNoMarksIsReplacedOnceItIsForced(arguments: String, name: String) throws {
        let before = try folder.snapshot()
        #expect(try folder.shell("glyphcast " + arguments).error.contains("--force"))
        #expect(try folder.snapshot() == before)
        #expect(try folder.shell("glyphcast \(arguments) --force").error == "")
        #expect(try folder.bytes(name) != before[name])
        #expect(try folder.shell("glyphcast " + arguments.replacing("New", with: "Newer")).error == "")
    }

    @Test func anSVGsRootClassIsStillItsMark() throws {
        let before = try folder.bytes("readme-dark.svg")
        #expect(try folder.shell("glyphcast render New --kit readme -o readme.svg").error == "")
        #expect(try folder.bytes("readme-dark.svg") != before)
    }

    @Test func aSiteRebuildsWithNoFlag() throws {
        #expect(try folder.shell("glyphcast build && glyphcast build --check").status == 0)
    }

    @Test func theFirstSiteFileToBuildAdoptsTheManifest() throws {
        try folder.write(
            "first.yaml",
            "version: 1\noutput: out\ndata: _data/headings.json\nheadings: {kept: {text: New, formats: [svg, png]}}"
        )
        #expect(
            try folder.shell("glyphcast build first.yaml").error == "1 heading: wrote 4 files, removed 1\n")
        #expect(try folder.files(in: "out") == ["headings.json", "kept.png", "kept.svg"])
        #expect(try folder.shell("glyphcast build").error.contains("belongs to the site file 'first.yaml'"))
    }

    @Test(arguments: [("hugo", "layouts/shortcodes/heading.html"), ("jekyll", "_includes/heading.html")])
    func initKeepsAPageTemplateUnlessItsMarkShowsThatItIsUntouched(generator: String, path: String) throws {
        let unmarked = try folder.text(path)
        try folder.shell("glyphcast init --for \(generator) --force")
        #expect(try folder.text(path) == unmarked)

        try folder.remove(path)
        try folder.shell("glyphcast init --for \(generator)")
        let current = try folder.text(path)
        #expect(current.contains("Glyphcast checksum"))

        try folder.write(path, "<!-- mine -->" + current)
        try folder.shell("glyphcast init --for \(generator) --force")
        #expect(try folder.text(path) == "<!-- mine -->" + current)
    }
}

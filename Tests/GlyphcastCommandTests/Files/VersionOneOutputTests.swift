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
        ("render New --kit readme -o readme.svg", "readme-dark.svg"),
        ("render 'New 🌞' --kit csp --base-url /h -o csp.svg", "csp.2.png"),
        ("email New -e none -o mail --base-url https://example.com", "mail/heading.png"),
        ("render New --kit readme -o picture.png", "picture-dark.png"),
        ("render New --kit readme --size 9 -o picture.gif", "picture-dark.gif"),
        ("render New --kit readme --size 9 --fps 2 -o picture.apng", "picture-dark.apng"),
    ])
    func aKitRunsAgain(arguments: String, name: String) throws {
        let before = try folder.bytes(name)
        let result = try folder.shell("glyphcast " + arguments)
        #expect(result.status == 0)
        #expect(result.error == "")
        #expect(try folder.bytes(name) != before)
    }

    @Test func aSiteIsUpToDateAsItStands() throws {
        #expect(try folder.shell("glyphcast build --check").status == 0)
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
    func initUpdatesAPageTemplateThatNobodyHasChanged(generator: String, path: String) throws {
        try folder.remove(generator == "hugo" ? "_includes" : "layouts")
        try folder.write("glyphcast.yaml", "version: 1\nheadings: {C#: Sharp}")
        #expect(try folder.shell("glyphcast build").error.contains("glyphcast init --for \(generator)"))
        let original = try folder.text(path)

        try folder.write(path, original + "<!-- mine -->")
        try folder.shell("glyphcast init --for \(generator) --force")
        #expect(try folder.text(path) == original + "<!-- mine -->")

        try folder.write(path, original)
        try folder.shell("glyphcast init --for \(generator)")
        #expect(
            try folder.text(path)
                == Project.text(
                    of: "templates/site/"
                        + (generator == "hugo" ? "hugo/shortcode.html" : "jekyll/include.html")))
        #expect(try !folder.shell("glyphcast build").error.contains("warning"))
    }
}

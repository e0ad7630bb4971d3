import TestSupport
import Testing

/// Commands run over a site that release 1.0 built.
struct VersionOneSiteTests {
    let folder: Folder

    init() throws {
        folder = try Folder()
        try folder.copy(contentsOf: "Tests/GlyphcastTests/Version1/Site")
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

}

import TestSupport
import Testing

/// With no further option, a job comes out as it was meant, or is refused by name.
struct DefaultResultTests {
    let folder: Folder

    init() throws { folder = try Folder() }

    @Test(arguments: [
        ("glyphcast render Hi -o hearts.svg; glyphcast email hearts.svg -o out", "'hearts.svg'"),
        ("glyphcast render '500 milliseconds' '2 minutes' -e count -o out/a.svg", "the unit changes"),
        ("glyphcast render a b c --template hero -o out/a.svg", "2 rows"),
        (
            #"glyphcast render --markup '<span background-image="p.jpg">x</span>' -o out/a.svg"#,
            "background-image"
        ),
        ("glyphcast render '⭐' --kit csp -o out", "--base-url"),
    ])
    func whatWouldComeOutWrongIsRefused(script: String, cause: String) throws {
        let result = try folder.shell(script)
        #expect(result.status != 0 && result.error.contains(cause) && !folder.has("out"), "\(result.error)")
    }

    @Test func aPicturesNameIsDrawnAfterTwoDashes() throws {
        let result = try folder.shell("glyphcast render Hi -o hearts.svg; glyphcast render -- hearts.svg")
        #expect(result.output.contains("<title>hearts.svg</title>"))
    }

    @Test func anotherFormOfOneWordIsNoOtherUnit() throws {
        #expect(try glyphcast(["render", "1 person", "12 people", "-e", "count"]).status == 0)
    }

    @Test func aLinkPreviewHasItsOwnSizeWhateverTheTemplates() throws {
        try folder.shell("glyphcast render --template readme-header --kit social -o a.png")
        let picture = try Picture(png: folder.bytes("a.png"))
        #expect([picture.width, picture.height] == [1200, 630])
    }

    @Test func anEmailEntersOnce() throws {
        try folder.shell(
            "glyphcast email --template hero --scale 0.5 -o usual; glyphcast email --template hero --scale 0.5 --repeat 1 -o once"
        )
        #expect(try folder.bytes("usual/heading.gif") == folder.bytes("once/heading.gif"))
    }

    @Test func aTerminalsLinesStartAtItsLeadingEdge() throws {
        func picture(_ options: String) throws -> [UInt8] {
            try folder.shell(
                #"glyphcast render 'a\nlonger line\nb' --template terminal --format png "# + options
            ).bytes
        }
        #expect(try picture("") == picture("--align leading"))
        #expect(try picture("") != picture("--align center"))
    }

    @Test func aPreviewNamesAPictureWithoutItsFolder() throws {
        let page = try glyphcast(["preview", "Hi", "-e", "none", "--background-image", TestPhoto.landscape])
            .output
        #expect(page.contains("dusk.jpg") && !page.contains(Project.root))
    }

    @Test(arguments: ["--format html", "--format html-text", "--format html --trigger hover -e wave"])
    func ourOwnMarkupWithControlsIsClean(options: String) throws {
        let result = try folder.shell(
            "glyphcast render Hi --controls \(options) -o a.html && glyphcast validate --strict a.html")
        #expect(result.status == 0, "\(result.output)")
    }

    @Test func aFontThatIsInstalledLaterMakesAPageAgain() throws {
        try folder.write("posts/a.md", "---\ntitle: 日本\n---\n")
        try folder.write(
            "glyphcast.yaml", "version: 1\nheadings: {t: {each: 'posts/*.md', text: '{{title}}'}}")
        var pictures: Set<[UInt8]> = []
        for fonts in [[TestFont.microHei], [TestFont.microHei, TestFont.cjk]] {
            let configuration = try folder.fontConfiguration(with: fonts)
            let result = try folder.shell(
                "export FONTCONFIG_FILE=\(configuration); glyphcast build && glyphcast build --check")
            #expect(result.status == 0, "\(result.error)")
            pictures.insert(try folder.bytes("headings/t--a.svg"))
        }
        #expect(pictures.count == 2)
    }

    /// SARIF 2.1.0, section 3.11.5.
    @Test func aSARIFMessageDoublesItsBraces() throws {
        try folder.write(
            "a.svg",
            #"<svg xmlns="http://www.w3.org/2000/svg"><rect><set attributeName="x" to="1" dur="{0}"/></rect></svg>"#
        )
        #expect(try folder.shell("glyphcast validate a.svg --format sarif").output.contains("{{0}}"))
    }
}

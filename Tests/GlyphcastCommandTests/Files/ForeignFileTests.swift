import Foundation
import Glyphcast
import TestSupport
import Testing

/// A file is replaced only if the user named it or Glyphcast made it, and never if the job reads it.
struct ForeignFileTests {
    let folder: Folder

    init() throws { folder = try Folder() }

    /// Runs a script that must fail with a message, and change nothing.
    func expectRefusal(
        of script: String, saying words: String..., at place: Testing.SourceLocation = #_sourceLocation
    ) throws {
        let before = try folder.snapshot()
        let result = try folder.shell(script)
        #expect(result.status == 1, "\(result.error)", sourceLocation: place)
        for word in words { #expect(result.error.contains(word), sourceLocation: place) }
        #expect(try folder.snapshot() == before, sourceLocation: place)
    }

    @Test(arguments: ["logo.svg", "index.html", "headings.json", "logo.png", "_data/list.json"])
    func aBuildRefusesAUsersFileUnlessForced(name: String) throws {
        try folder.write(name, #"{"mine": true}"#)
        try folder.write(
            "glyphcast.yaml",
            """
            version: 1
            output: .
            data: _data/list.json
            headings: {logo: {text: A, formats: [svg, png]}, index: {text: B, format: html}, other: C}
            """)
        try expectRefusal(of: "glyphcast build", saying: name + "'", "--force")
        try expectRefusal(of: "glyphcast build --check", saying: name + "'")
        #expect(try folder.shell("glyphcast build --force && glyphcast build --check").status == 0)
    }

    @Test(arguments: [
        ("render Hi --kit csp -o style.html", "style.css"),
        ("render Hi --kit csp -o style.html", "style.woff2"),
        ("render Hi --kit csp -o style.svg", "style.html"),
        ("render Hi --kit csp -o style.htm", "style.html"),
        ("render Hi --kit readme -o logo.svg", "logo-dark.svg"),
        ("render Hi --kit readme -o .", "heading.svg"),
        ("render Hi --kit email -e none -o a.gif", "a.html"), ("email Hi -e none -o .", "heading.png"),
        ("email Hi -e none -o .", "heading.eml"), ("init", "glyphcast.schema.json"),
    ])
    func aKitRefusesAUsersFileUnlessForced(arguments: String, name: String) throws {
        try folder.write(name, "mine")
        try expectRefusal(of: "glyphcast " + arguments, saying: name + "'", "--force")
        #expect(try folder.shell("glyphcast \(arguments) --force").status == 0)
        #expect(try folder.text(name) != "mine")
    }

    @Test func theFileThatIsNamedIsReplaced() throws {
        try folder.write("style.html", "mine")
        #expect(try folder.shell("glyphcast render Hi --kit csp -o ./style.html").status == 0)
        #expect(try folder.text("style.html").hasPrefix("<svg"))
    }

    @Test(arguments: [
        // Plain inline SVG has no style sheet of its own.
        ("glyphcast render A -o a.html; echo 'h1{}' >a.css", "render B --kit csp -o a.html", "a.css"),
        // A page into which our markup was pasted is the user's.
        ("(echo '<p>'; glyphcast render A --format html) >a.html", "render B --kit csp -o a.svg", "a.html"),
        ("(glyphcast render A --format html; echo '<p>') >a.html", "render B --kit csp -o a.svg", "a.html"),
        (
            "glyphcast email A -e none -o .; echo '<p>Dear' >>heading.html", "email B -e none -o .",
            "heading.html"
        ),
        (
            "glyphcast render A --kit csp -o b.html; (cat b.css; echo 'h1{}') >a.css",
            "render B --kit csp -o a.html", "a.css"
        ),
        (
            "glyphcast render A --kit csp -o a.html; rm a.html; sed -i 's/$/h1{top:0}/' a.css",
            "render B --kit csp -o a.html", "a.css"
        ),
        // Other programs have written these twins.
        (
            "glyphcast render A -o a.gif; gifsicle -b -O3 --colors 8 a.gif; cp a.gif a-dark.gif",
            "render B --kit readme -o a.gif", "a-dark.gif"
        ),
        (
            "glyphcast render A | rsvg-convert >a.png; cp a.png a-dark.png", "render B --kit readme -o a.png",
            "a-dark.png"
        ),
        ("mkfifo a-dark.svg", "render B --kit readme -o a.svg", "a-dark.svg"),
    ])
    func whatOnlyResemblesAKitIsRefused(setUp: String, arguments: String, name: String) throws {
        try folder.shell(setUp)
        let result = try folder.shell("glyphcast " + arguments)
        #expect(result.status == 1)
        #expect(result.error.contains(name + "'"))
    }

    @Test(arguments: [
        "render $text --kit csp --base-url /h -o a.html",
        "render $text --kit csp --glyphs outlines --base-url /h -o out",
        "render $word --kit csp -e wave --dark-color red -o a.svg; rm a.html",
        "email $text -e none --link '<%= url %>' -o out",
        "render $text --kit readme -o out", "render $text --kit readme -e none -o a.png",
        "render $text --kit readme -e none --format gif -o out",
        "email $text -e none --link '{{ url }}' --name 'a b' -o out",
    ])
    func aKitRunsAgainOverItsOwnFiles(arguments: String) throws {
        for text in ["One⭐", "Two🌞"] {
            let result = try folder.shell(
                "set -e; text=\(text); word=\(text.dropLast()); glyphcast " + arguments)
            #expect(result.status == 0, "\(result.error)")
            #expect(!result.error.contains("edited"))
        }
    }

    @Test(arguments: ["png", "apng", "gif", "webp", "mp4", "webm"]) func aMarkDoesNotTroubleFFmpeg(
        format: String
    ) throws {
        let result = try folder.shell(
            "glyphcast render Hi -e none -o a.\(format) && ffmpeg -v warning -i a.\(format) -f null -")
        #expect(result.status == 0 && result.error == "")
        #expect(try folder.text("a." + format).contains("Glyphcast checksum"))
    }

    @Test func aLaterRunClearsTheDraftsOfOneThatWasKilled() throws {
        try folder.write("people.csv", "id\n" + (1...5000).map { "\($0)\n" }.joined())
        let merge = [Project.executable, "render", "{{id}}", "--each", "people.csv", "-o", "out/{{id}}.png"]
        let process = try Subprocess(merge, in: folder.path)
        try eventually("a draft") { try? folder.files(in: "out").first }
        try process.stop(with: SIGKILL)
        #expect(try folder.files(in: "out").contains { $0.hasPrefix(".") })
        try folder.write("people.csv", "id\n1\n")
        try run(merge, in: folder)
        #expect(try folder.files(in: "out") == ["1.png"])
    }

    @Test(arguments: [
        ("render $text --kit readme -o a.svg", "sed -i 's/#007aff/red/' a-dark.svg", "'a-dark.svg'"),
        ("render $text --kit csp -o a.html", "echo 'h1{}' >>a.css", "'a.css'"),
        ("email $text -e none -o out", "sed -i 's/<img /&class=a /' out/heading.html", "'out/heading.html'"),
        ("email $text -e none -o out", "gifsicle -b --comment mine out/heading.gif", "'out/heading.gif'"),
        ("email $text -e none -o out", "sed -i 's/^Subject: /&Re /' out/heading.eml", "'out/heading.eml'"),
    ])
    func anEditedKitIsRefusedUnlessForced(arguments: String, edit: String, name: String) throws {
        try folder.shell("text=One; glyphcast \(arguments); \(edit)")
        try expectRefusal(of: "text=Two; glyphcast \(arguments)", saying: name, "--force")
        #expect(try folder.shell("text=Two; glyphcast \(arguments) --force").status == 0)
    }

    @Test func aKitLeavesNoStaleFile() throws {
        try folder.shell(
            "glyphcast email One -e none --dark-color red -o out; glyphcast email Two -e none -o out")
        #expect(try folder.files(in: "out") == ["heading.eml", "heading.gif", "heading.html", "heading.png"])
    }

    @Test func theLibraryFollowsTheSameRules() throws {
        func files(_ text: String) throws -> [OutputFile] {
            try Heading(text, effect: .none).emailKit().output.files
        }
        try files("One").write(to: folder.path)
        try files("Two").write(to: folder.path)
        try folder.write("heading.png", "mine")
        let before = try folder.snapshot()
        #expect(complaint { try files("Three").write(to: folder.path) }.contains("heading.png'"))
        #expect(try folder.snapshot() == before)
    }

    @Test(
        arguments: [
            "render Hi --template t.yaml -o t.yaml", "render Hi --template t.yaml -o t.yaml --format svg",
            "render Hi --font f.ttf -o f.ttf", "render Hi --font 'f.ttf#0' -o ./sub/../f.ttf --format png",
            "render Hi -e e.yaml -o e.yaml", "render Hi --template t.yaml -o soft.svg",
            "render Hi --font f.ttf -o hard.svg",
            "render Hi --template nested.yaml -o hard.svg", "render - -o text.txt <text.txt",
            "render Hi --template t.yaml >>t.yaml", "render Hi --template t.yaml --kit readme -o soft.svg",
            "render Hi --font f.ttf --kit csp -o kit.html", "email Hi -e none --font f.ttf -o . --name kit",
        ], ["", "--force"])
    func anInputIsNeverReplaced(arguments: String, force: String) throws {
        try writeInputs()
        try expectRefusal(of: "glyphcast \(arguments) \(force)", saying: "this job reads it")
    }

    @Test(arguments: [
        "--template t.yaml -o t.yaml", "-e e.yaml -o e.yaml", "-e none --font f.ttf -o hard.svg",
    ])
    func aPreviewSparesItsInputs(arguments: String) throws {
        try writeInputs()
        try expectRefusal(of: "glyphcast preview Hi " + arguments, saying: "this job reads it")
    }

    @Test func anInstalledFontIsAnInputToo() throws {
        let configuration = try folder.fontConfiguration(with: [TestFont.cantarell])
        let result = try folder.shell(
            "export FONTCONFIG_FILE=\(configuration); glyphcast render Hi --font Cantarell --format svg -o fonts/0.ttf"
        )
        #expect(result.error.contains("this job reads it"))
        #expect(try folder.bytes("fonts/0.ttf") == [UInt8](contentsOf: TestFont.cantarell))
    }

    @Test(arguments: ["", "--force"]) func aBuildSparesItsFontAndItsSiteFile(force: String) throws {
        try folder.write("out/brand.woff2", [UInt8](contentsOf: TestFont.woff2))
        try folder.write(
            "glyphcast.yaml",
            "version: 1\noutput: out\nheadings: {brand: {text: Acme, font: out/brand.woff2, kit: csp}}")
        try folder.write("headings.json", #"{"version": 1, "output": ".", "headings": {"a": "A"}}"#)
        try folder.write("site.json", #"{"version": 1, "data": "site.json", "headings": {"a": "A"}}"#)
        try expectRefusal(of: "glyphcast build \(force)", saying: "'out/brand.woff2'", "reads it")
        try expectRefusal(of: "glyphcast build headings.json \(force)", saying: "headings.json'", "reads it")
        try expectRefusal(of: "glyphcast build site.json \(force)", saying: "'site.json'", "reads it")
        #expect(!folder.has("headings"))
    }

    @Test(arguments: ["--set force=9", "--set force=9 -f"])
    func aParameterCalledForceIsReachedBySet(arguments: String) throws {
        try folder.write(
            "push.yaml",
            "version: 1\nparameters: {force: {default: 2, unit: px}}\ntracks: {y: [force, {to: 0, in: 1}]}")
        try folder.write("look.yaml", "version: 1\nrows: [{effect: push.yaml}]")
        for choice in ["-e push.yaml", "--template look.yaml"] {
            #expect(
                try folder.shell("glyphcast render \(arguments) Hi \(choice)").output.contains(
                    "translateY(9px)"))
        }
        #expect(try folder.shell("glyphcast render --force 9 Hi -e push.yaml").error.contains("--set force="))
        try folder.write("a.css", "mine")
        let result = try folder.shell("glyphcast render Hi -e push.yaml --kit csp -o a.html \(arguments)")
        #expect((result.status == 0) == arguments.hasSuffix("-f"))
    }

    private func writeInputs() throws {
        try folder.write("t.yaml", "version: 1\nsize: 9")
        try folder.write("e.yaml", "version: 1\ntracks: {y: [9, {to: 0, in: 1}]}")
        try folder.write("nested.yaml", "version: 1\nrows: [{font: f.ttf}]")
        try folder.write("f.ttf", [UInt8](contentsOf: TestFont.cantarell))
        try folder.write("text.txt", "Hi")
        try folder.shell(
            "mkdir sub; ln -s t.yaml soft.svg; ln f.ttf hard.svg; ln -s f.ttf kit.woff2; ln f.ttf kit.png")
    }

    @Test(arguments: [("hugo", "layouts/shortcodes/heading.html"), ("jekyll", "_includes/heading.html")])
    func initKeepsAPageTemplateUnlessItsMarkShowsThatItIsUntouched(generator: String, path: String) throws {
        let unmarked = "<h1>Mine</h1>"
        try folder.write(path, unmarked)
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

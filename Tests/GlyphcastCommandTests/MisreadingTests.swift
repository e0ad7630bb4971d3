import Foundation
import Glyphcast
import TestSupport
import Testing

/// What could be taken otherwise than it was meant gets a message that names the cause.
struct MisreadingTests {
    let folder: Folder

    init() throws { folder = try Folder() }

    func build(_ body: String) throws -> Subprocess.Result {
        try folder.write("glyphcast.yaml", "version: 1\n" + body)
        return try folder.shell("glyphcast build")
    }

    @Test(arguments: [
        (
            "headings:\n  a: A\n  size: 60",
            "4:3: warning: 'size' is read as the name of a heading, but was the option meant?"
        ),
        ("headings:\n  a: A\n  effect: wave", "was the option meant?"),
        ("headings:\n  a: A\n  stagger: 50ms", "was the option meant?"),
        ("headings:\n  a: A\n  fingerprint: true", "was the option meant?"),
        (#"headings: {"a": {"text": null}}"#, "null is read as the text 'null'"),
        (
            "headings: {a: {text: A, size: 9, format: gif, fps: 60}}",
            "fps was lowered from 60 to 50"
        ),
    ])
    func aDoubtfulSiteBuildsWithAWarning(site: String, message: String) throws {
        let result = try build(site)
        #expect(result.status == 0)
        #expect(result.error.contains(message))
    }

    @Test(arguments: [
        "headings: {size: Pick a size, color: {text: red}, title: '60', speed: Fast, _intro: A}",
        "headings: {a: {effect: roll, text: [100,200,300]}, b: {effect: roll, text: [1,2,3]}}",
        "headings: {a: {effect: roll, text: ['1,000', '2,000']}, b: {effect: roll, text: [98,99,100]}}",
        "x-spare: &spare red\nheadings: {a: &name Acme, b: *name, c: R&D, d: '&more', e: “Quoted”}",
    ])
    func aPlainSiteBuildsWithNone(site: String) throws {
        let result = try build(site)
        #expect(result.status == 0)
        #expect(!result.error.contains("warning"))
    }

    @Test(arguments: [
        (
            "headings:\n  a: {effect: roll, text: [1,000, 2,000]}",
            "cuts '1,000' at its comma, so the list has 4 items; put quotes"
        ),
        ("headings:\n  a: {effect: roll, text: [$12,500]}", "cuts '$12,500'"),
        ("headings:\n  a: {effect: roll, text: [1,5, 2,5]}", "cuts '1,5'"),
        ("headings:\n  a: {effect: roll, text: [100,000]}", "cuts '100,000'"),
        ("headings:\n  a:\n    text: &more to come", "4:11: error: YAML reads '&more' as an anchor"),
        ("headings:\n  a: {text: A, label: &co and sons}", "'&co'"),
        ("headings:\n  a: {effect: roll, text: [“Hello, world”, “Bye”]}", "curly quotes"),
        ("output: $HOME/site\nheadings: {a: A}", "variables are not expanded"),
        ("output: “site”\nheadings: {a: A}", "curly quotes"),
        ("output: a\\b\nheadings: {a: A}", "put / between"),
        ("headings:\n  a: {text: Hello, world}", "a comma ends the value of text"),
        ("headings:\n  a: {text: A, color: rgb(1, 2, 3)}", "a comma ends the value of color"),
        ("headings: {a: Hello, world}", "a comma ends the value of a"),
        ("headings:\n  a: {text:Hello}", "put a space after the colon"),
        ("headings:\n  a: {text: A, color: }", "color has no value"),
        ("headings:\n  a: {text: A, size: “48”}", "curly quotes"),
        ("headings:\n  a: {text: A, font: ‘Inter’}", "curly quotes"),
        ("headings:\n  a: {text: A, “size”: 48}", "curly quotes"),
        ("headings:\n  - a: A", "headings is a list, but each heading needs a name; remove the dashes"),
        ("defaults:\n  - size: 9\nheadings: {a: A}", "is a list; remove the dashes"),
        ("headings:\n  a: [1,000]", "cuts '1,000'"), ("output: ~\nheadings: {a: A}", "write ~/"),
    ])
    func aFaultGetsAHintThatNamesItsCause(site: String, message: String) throws {
        let result = try build(site)
        #expect(result.status == 1)
        #expect(result.error.contains(message))
    }

    @Test(arguments: [
        "version: “1”", "version: 1\ntracks: {“x”: [1]}", "version: 1\ntracks: {y: [“1”, {to: 0, in: 1}]}",
        "version: 1\ntracks: {y: [1, {to: 0, in: 1, ease: “ease-in”}]}",
        "version: 1\ntracks: {color: [“red”, {to: base, in: 1}]}",
    ])
    func curlyQuotesInAnEffectFileAreNamedAsTheCause(file: String) throws {
        let folder = try Folder()
        try folder.write("e.yaml", file)
        #expect(try folder.shell("glyphcast render Hi -e e.yaml").error.contains("curly quotes"))
    }

    @Test func twoHeadingsOfOnePageThatShareAFileNameAreRefused() throws {
        let folder = try Folder()
        try folder.write("n/k/one.md", "---\ntitle: One\n---")
        try folder.write(
            "glyphcast.yaml",
            "version: 1\nheadings:\n  a: {each: n/**/*.md, text: '{{title}}'}\n  a--k: {each: n/k/*.md, text: '{{title}}'}"
        )
        #expect(try folder.shell("glyphcast build").error.contains("would both write 'a--k--one.svg'"))
    }

    @Test(arguments: ["_intro", "a%20b", "Wait...", "#1"]) func aNameThatJekyllLosesIsRefused(name: String)
        throws
    {
        try folder.write("_config.yml", "title: Mine")
        let result = try build("headings: {'\(name)': A}")
        #expect(result.status == 1 && result.error.contains("Jekyll does not publish the files of '\(name)'"))
    }

    @Test func aTemplatesDoubtsReachTheCommandAndTheLibrary() throws {
        let path = try folder.write("t.yaml", "version: 1\ntext: null")
        for command in ["render", "preview", "email -e none -o out"] {
            let error = try folder.shell("glyphcast \(command) --template t.yaml").error
            #expect(error.ranges(of: "t.yaml:2:7: warning").count == 1)
        }
        #expect(try Heading(template: path).export(Export()).warnings.map { $0.location?.line } == [2])
    }

    @Test func aTildeIsTheHomeFolderInEveryPath() throws {
        try folder.write("f.otf", [UInt8](contentsOf: TestFont.cantarell))
        try folder.write("t.yaml", "version: 1\nfont: ~/f.otf")
        try folder.write(
            "deep/glyphcast.yaml",
            "version: 1\noutput: ~/site\ndata: ~/d.json\nheadings: {a: {text: A, template: ~/t.yaml}}")
        let result = try folder.shell(
            "cd deep && glyphcast build && glyphcast render A --font=~/f.otf --output=~/b.svg")
        #expect(result.status == 0, "\(result.error)")
        #expect(
            try folder.files() == [
                "b.svg", "d.json", "deep/glyphcast.yaml", "f.otf", "site/a.svg", "site/headings.json",
                "t.yaml",
            ])
    }

    @Test(arguments: ["css", "json", "tiff", "PDF", "lottie", "avif", "svgz", "mkv"])
    func anotherFormatsExtensionNeedsTheFormatOption(fileExtension: String) throws {
        for command in ["render Hi", "render Hi --kit csp", "preview Hi -e none"] {
            let result = try folder.shell("glyphcast \(command) -o hi.\(fileExtension)")
            #expect(result.status == 2)
            #expect(result.error.contains("'hi.\(fileExtension)' names a format"))
        }
        #expect(try folder.files() == [])
        try folder.shell("glyphcast render Hi --format svg -o hi.\(fileExtension)")
        #expect(try folder.text("hi." + fileExtension) == Heading("Hi").svg())
    }

    @Test(arguments: ["hi.tmp", "hi", "hi.svg.liquid", "/dev/stdout"]) func aNameThatPromisesNothingIsTaken(
        name: String
    ) throws {
        let result = try folder.shell("glyphcast render Hi -o \(name); cat hi* 2>/dev/null")
        #expect(try result.output == Heading("Hi").svg())
        #expect(result.error == "")
    }

    @Test(arguments: [
        ("--size 6 --fps 60 -o a.gif", "fps was lowered from 60 to 50"),
        ("--size 6 --fps 51 --kit email -o out", "fps was lowered from 51 to 50"),
        ("--at 1 -o a.svg", "--at has no effect on svg"),
        ("--glyphs outlines -o a.png", "--glyphs has no effect on png"),
        ("--corner-radius 4", "no effect with no background"),
        ("--format png -o a.svg", "'a.svg' holds png"),
        (
            "--background 'url(a.png)'",
            "--background: 'url(a.png)' is not a colour; a picture cannot be a paint"
        ),
        ("--dark-color 'calc(1)'", "--dark-color: 'calc(1)' is not a colour; calc() is not supported"),
        ("--outline '2 blak'", "--outline: 'blak' is not a colour; did you mean 'black'?"),
        ("-e blink", "unknown effect 'blink'; choose bounce, wave"), ("-e save", "did you mean 'wave'?"),
        ("-e bonse", "did you mean 'bounce'?"),
        ("-e cave-in", "unknown effect 'cave-in'; choose"),
    ])
    func renderSaysWhatWasDoneOrWhatIsWrong(arguments: String, message: String) throws {
        #expect(try folder.shell("glyphcast render Hi " + arguments).error.contains(message))
    }

    @Test func aFaultThatManyHeadingsShareIsSaidOnce() throws {
        let result = try build(
            "defaults: {font: Nunitto}\nheadings:\n" + (0..<500).map { "  h\($0): A\n" }.joined())
        #expect(
            result.error
                == "glyphcast.yaml:2:18: error: no font family is called 'Nunitto'; did you mean 'Nunito'?\n")
    }
}

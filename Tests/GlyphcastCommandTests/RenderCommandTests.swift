import Foundation
import Glyphcast
import TestSupport
import Testing

struct RenderCommandTests {
    @Test(arguments: [
        ["a\nb", "--effect", "wave", "--speed", "-1"], [#"a\nb"#, "-e", "WAVE", "--Speed=-1"],
        ["-e", "wave", "--set", "speed=-1", "--", "a\r\nb"],
        ["-", "--speed", "9", "-e=wave", "--speed", "-1", "-o", "-"],
    ])
    func everySpellingOfACommandGivesTheLibrarysBytes(arguments: [String]) throws {
        let result = try glyphcast(
            ["render"] + arguments, input: Array("\u{FEFF}a\r\nb\r\n".utf8),
            environment: ["LC_ALL": "de_DE.UTF-8"])
        #expect(try result.output == Heading("a\nb", effect: .wave(speed: -1)).svg())
        #expect(result.status == 0)
        #expect(result.error.isEmpty)
    }

    @Test(arguments: [(#"a\\n"#, #"a\n"#), (#"C:\tmp\"#, #"C:\tmp\"#), ("-19", "-19")])
    func backslashesAndDashesCanBeText(argument: String, text: String) throws {
        #expect(try glyphcast(["render", argument]).output.contains("<title>\(text)</title>"))
    }

    @Test func theExtensionPicksTheFormat() throws {
        let folder = try Folder()
        try glyphcast(["render", "Hi", "-o", "é b.HTML"], in: folder)
        #expect(try folder.text("é b.HTML") == Heading("Hi").html())
    }

    @Test(arguments: [
        (["a", "-e", "bonce"], 2, "unknown effect 'bonce'; did you mean 'bounce'?"),
        (["a", "--sise", "3"], 2, "did you mean '--size'?"),
        (["a", "--size", "4001"], 2, "size cannot be 4001"), (["a", "--size", "nan"], 2, "size"),
        (["a", "--stagger", "1e441"], 2, "stagger"),
        (["a", "--pause", "-1"], 2, "pause"),
        (["a", "--speed", "2"], 2, "--speed is an option of wave, not of bounce"),
        (["a", "--color", "red;}*{display:none"], 2, "is not a colour"),
        (["a", "--background", "url(x)"], 2, "is not a colour"),
        (["a", "--repeat", "1.5"], 2, "whole number"), (["a", "--size"], 2, "needs a value"),
        (["a", "--height"], 2, "needs a value"),
        (["a", "--template", "sunst"], 2, "'sunset'"), (["a", "b"], 2, "takes one text"),
        (["a", "-e", "transition"], 2, "two or more"),
        ([], 2, "no text"), (["a", "--canvas", "12"], 2, "1200x300"),
        (["a", "--lang", "<x>"], 2, "language tag"),
        ([""], 1, "nothing to draw"), (["a\u{1B}[2J"], 1, "U+001B"),
        (["a", "--template", "no.yaml"], 1, "no such file"),
        (["ab", "--stagger", "3600"], 1, "3,600 s"), (["a", "--font", "\u{1B}[2J"], 1, #"'\u{1B}[2J'"#),
    ])
    func badInputGetsOneLineAndLeavesTheOldFile(arguments: [String], status: Int32, message: String) throws {
        let folder = try Folder()
        try folder.write("x.svg", "old")
        let result = try glyphcast(["render", "-o", "x.svg"] + arguments, in: folder)
        #expect(result.status == status)
        #expect(result.output.isEmpty)
        #expect(result.error.contains(message))
        #expect(result.error.count(where: \.isNewline) == 1)
        #expect(try folder.text("x.svg") == "old")
        #expect(try folder.files() == ["x.svg"])
    }

    @Test func latinTextNeverStartsFontconfig() throws {
        // Fontconfig complains of a broken configuration as soon as it starts.
        let folder = try Folder()
        let environment = ["FONTCONFIG_FILE": try folder.write("fonts.conf", "<broken")]
        #expect(try glyphcast(["render", "Ça va, Ωμέγα?"], environment: environment).error.isEmpty)
        #expect(try glyphcast(["render", "日"], environment: environment).error.contains("Fontconfig"))
    }

    @Test func aTriggerInAFileGetsAWarning() throws {
        #expect(try glyphcast(["render", "a", "--trigger", "click"]).error.contains("needs inline SVG"))
        #expect(try glyphcast(["render", "a", "--trigger", "click", "--format", "html"]).error.isEmpty)
    }
}

import Foundation
import GlyphSettings
import Glyphcast
import TestSupport
import Testing

struct TemplateTests {
    @Test(arguments: Catalog.templateNames) func aTemplateIsTheSameByNameAndByPath(name: String) throws {
        let byPath = try Heading(template: "\(Project.root)/templates/\(name).yaml").svg()
        #expect(try Heading(template: name.uppercased()).svg() == byPath)
    }

    @Test func optionsOverrideATemplateWhoseForeignParametersAreIgnored() throws {
        let folder = try Folder()
        let path = try folder.write(
            "t.yaml", "version: 1\nsize: 20\nweight: bold\neffect: bounce\nstagger: 1\nfont: Cantarell\n")
        let overridden = try RenderRequest(
            ["a"], ["template": path, "effect": "wave", "size": "50", "design": "serif"])
        let spelledOut = try RenderRequest(
            ["a"], ["weight": "700", "effect": "wave", "size": "50", "design": "serif"])
        #expect(try overridden.markup == spelledOut.markup)
    }

    @Test func aFontsPathIsRelativeToTheTemplate() throws {
        let folder = try Folder()
        try folder.write("look/type/f.otf", [UInt8](contentsOf: TestFont.cantarell))
        let path = try folder.write("look/t.yaml", "version: 1\nfont: type/f.otf\n")
        let byTemplate = try RenderRequest(["a"], ["template": path])
        let byOption = try RenderRequest(["a"], ["font": TestFont.cantarell])
        #expect(try byTemplate.markup == byOption.markup)
    }

    /// Forty anchors, each of which holds the one before it twice.
    static var doublingAliases: String {
        let lines = (1...40).map { level in "a\(level): &a\(level) [*a\(level - 1), *a\(level - 1)]\n" }
        return "a0: &a0 [x, x]\n" + lines.joined()
    }

    @Test(arguments: [
        ("size: 3", "1:1: the template file has no version"), ("version: 2", "1:10: the file has version 2"),
        ("version: 1\ncolor: #f00", "needs quotes: color: \"#f00\""),
        ("version: 1\ntext: é \(String(repeating: "long ", count: 500))\t #12", "cut off at '#12'"),
        ("version: 1\ntext: #1 fan club  # ours", "text: \"#1 fan club\""),
        ("version: 1\ntext: &a Issue #12", "put quotes"),
        ("version: 1\nlabel: \"a\u{2028}b\"\ntext: Issue\n  number #12", "cut off"),
        ("version: 1\ncolor: linear-gradient(rgb(1,2,3) #00f)", "cut off"),
        ("version: 1\ncolour: red", "2:1: unknown key 'colour'; did you mean 'color'?"),
        ("version: 1\nsize: 0", "2:7: size cannot be 0"),
        ("version: 1\nsize: 1\nSize: 2", "3:1: 'size' is repeated"),
        ("version: 1\naxis:\n\twght: 1", "not tabs"), ("version: 1\nsize: [1]", "size takes one value"),
        ("", "no version"), ("```yaml\nversion: 1\n```", "remove the ```"),
        ("version: 1\ntext: !wow", "quotes"), ("version: 1\ntext: *a", "no anchor"),
        ("version: 1\n---\nsize: 1", "second document"),
        ("a: " + String(repeating: "[", count: 64), "64 levels"),
        (doublingAliases, "aliases expand"),
    ])
    func aFaultyTemplateIsReportedAtItsLine(content: String, message: String) throws {
        let folder = try Folder()
        let path = try folder.write("t.yaml", content)
        let errors = complaint { try RenderRequest(["a"], ["template": path]) }
        #expect(errors.contains(message))
    }

    @Test(arguments: [
        ("text:\u{A0}10\u{A0}km", "10\u{A0}km"), ("text:\n\u{A0}\u{A0}-\u{A0}a", "a"), ("text: No", "No"),
        ("text: 1.10", "1.10"), ("text: 2026-12-25", "2026-12-25"),
        ("text: null", "null"), ("text: a\\nb", "a\nb"),
        ("text: |\n  a\n  b\n", "a\nb"), ("<<: [{text: x}, {text: y}]", "x"),
        ("<<: {text: x}\ntext: own", "own"),
    ])
    func textStaysAsItWasTyped(line: String, text: String) throws {
        let folder = try Folder()
        #expect(try Heading(template: folder.write("t.yaml", "version: 1\n" + line)).texts == [text])
    }

    @Test(arguments: ["label: Issue #12", "outline: 2 #000", "shadow: 1 1 #000"])
    func aHashInAPhraseIsNotTakenForAComment(line: String) throws {
        let folder = try Folder()
        let path = try folder.write("t.yaml", "version: 1\n" + line)
        #expect(complaint { try Heading("a", template: path) }.contains("is cut off"))
    }

    @Test func aHashAfterAPlainValueStartsAComment() throws {
        let folder = try Folder()
        let path = try folder.write("t.yaml", "version: 1\nsize: 20 #small")
        #expect(try Heading("a", template: path).style.size == 20)
    }

    @Test func jsonWithTabsAndSurrogatePairsIsRead() throws {
        let folder = try Folder()
        let path = try folder.write("t.json", "{\n\t\"version\":1,\n\t\"text\": \"\\ud83d\\udea2 a\\/b\"\n}")
        #expect(try Heading(template: path).texts == ["🚢 a/b"])
    }

}

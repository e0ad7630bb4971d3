import GlyphSettings
import Glyphcast
import TestSupport
import Testing

struct MarkupTests {
    func spans(_ markup: String, _ options: [String: String] = [:]) throws -> [StyledText.Span] {
        try RenderRequest(markup: markup, options).styledTexts[0].spans
    }

    @Test func withoutTheOptionTagsAreText() throws {
        #expect(try RenderRequest(["<b>a</b> &amp;"]).heading.texts == ["<b>a</b> &amp;"])
    }

    @Test(arguments: [
        ("R&D & co", "R&D & co"), ("a &amp; b &lt;b&gt;", "a & b <b>"), ("1 < 2 > 0 <3", "1 < 2 > 0 <3"),
        ("&copy;&nbsp;&#65;&#x42;", "©\u{A0}AB"), ("&nosuch; &; &#;", "&nosuch; &; &#;"), ("a|b", "a|b"),
        ("a<br>b<br/>c<BR />d", "a\nb\nc\nd"), ("<b> a</b> <i>b </i>", " a b "),
        (#"<B Lang="TR">A</b>"#, "A"), ("]]> <!-- x -->", "]]> <!-- x -->"),
        ("<swap> a&#124;b | c </swap>", "a|b"), ("<swap><b>a|b</b>|c</swap>", "a|b"),
        (#"<span lang='tr' color="rgb(0 0 0 / 50%)">"it's"</span>"#, #""it's""#),
    ])
    func textIsReadAsPeopleTypeIt(markup: String, text: String) throws {
        #expect(try Phrase(markup: markup).text == text)
    }

    @Test func tagsNestAndInherit() throws {
        let spans = try spans(
            #"a<span size="50" color="red">b<i>c<b design="serif">d</b></i></span>e"#, ["weight": "400"])
        #expect(spans.map(\.text) == ["a", "b", "c", "d", "e"])
        #expect(spans.map(\.style.font.size) == [34, 50, 50, 50, 34])
        #expect(spans.map(\.style.font.isItalic) == [false, false, true, true, false])
        #expect(spans.map(\.style.font.weight) == [400, 400, 400, 700, 400])
        #expect(spans.map(\.style.font.design) == [.rounded, .rounded, .rounded, .serif, .rounded])
        #expect(
            spans.map { $0.style.paint.color == Paint(hex: 0xFF0000) } == [false, true, true, true, false])
    }

    /// The steps are those of CSS's `bolder`.
    @Test(arguments: [("400", 700.0), ("600", 900), ("800", 900), ("1000", 1000)])
    func boldIsBolderThanWhatIsAroundIt(weight: String, bold: Double) throws {
        #expect(try spans("<b>a</b>", ["weight": weight])[0].style.font.weight == bold)
    }

    @Test func aSpanWithItsOwnColourKeepsItInTheDark() throws {
        let spans = try spans(
            #"<b>a</b><b color="red">b</b><b dark-color="red">c</b>"#, ["dark-color": "white"])
        #expect(spans.map(\.style.paint.darkColor) == [Paint(hex: 0xFFFFFF), nil, Paint(hex: 0xFF0000)])
    }

    @Test(arguments: [
        ("Hi <blink>a</blink>", "column 4: unknown tag <blink>", "choose <b>"),
        ("é🚢 <strong>a</strong>", "column 4: unknown tag <strong>", "did you mean <b>?"),
        ("a & b|c <spna>a</spna>", "column 9: unknown tag <spna>", "did you mean <span>?"),
        ("a\nb <b>c", "line 2, column 3: <b> is not closed", "add </b>"),
        ("<b><i>a</b></i>", "column 4: <i> is not closed", "before </b>"),
        ("ab</i>", "column 3: </i> closes nothing", "remove it"),
        ("a <b c", "column 3: this tag has no end", "&lt;"),
        (#"<b color="red>a</b>"#, "column 1: this tag has no end", "quotes"),
        ("<b color=red>a</b>", "column 10: this tag cannot be read", #"name="value""#),
        (#"<b colr = "red">a</b>"#, "column 4: <b> has no attribute 'colr'", "did you mean 'color'?"),
        (#"<b align="left">a</b>"#, "column 4: <b> has no attribute 'align'", "outside the markup"),
        (#"<b amplitude="2">a</b>"#, "column 4: <b> has no attribute 'amplitude'", #"effect="wave""#),
        (#"a <b size="0">a</b>"#, "column 6: size", "4,000"),
        (#"<b effect="wav">a</b>"#, "column 4: unknown effect 'wav'", "did you mean 'wave'?"),
        (#"a <b effect="roll">a</b>"#, "column 3: roll changes", "swap"),
        ("<swap>&nbsp;|b</swap>", "column 1: alternative 1 of a swap has only spaces", "remove it"),
        ("a&#0;", "column 2: &#0; is no character", "number"),
        ("a&#xD800;", "column 2: &#xD800; is no character", "number"),
        ("<span italic>a</span>", "an attribute has no value", #"italic="true""#),
        (#"<b color="red" COLOR="blue">a</b>"#, "this tag cannot be read", "each attribute once"),
        ("a <swap>b</swap>", "column 3: a swap needs two or more", "|"),
        ("<swap>a| |b</swap>", "column 1: alternative 2 of a swap is empty", "remove it"),
        ("<swap>a<br>b|c</swap>", "column 1: alternative 1 of a swap has a line break", "one line"),
        ("<swap>a|<swap>b|c</swap></swap>", "column 9: a swap cannot be inside another", "one swap"),
    ])
    func aFaultHasItsColumnAndAHint(markup: String, message: String, hint: String) throws {
        let fault = try #require(throws: Diagnostic.self) { try Phrase(markup: markup) }
        #expect(fault.message.contains(message))
        #expect(fault.hint?.contains(hint) == true, "\(fault)")
    }

    @Test(arguments: [(32, ""), (33, "limit of 32 levels"), (5000, "limit of 32 levels")])
    func nestingHasALimit(depth: Int, fault: String) {
        let markup = String(repeating: "<i>", count: depth) + "a" + String(repeating: "</i>", count: depth)
        let said = complaint { try RenderRequest(markup: markup).scene }
        #expect(fault.isEmpty ? said.isEmpty : said.contains(fault))
    }

    @Test func aPathInAnAttributeIsRelativeToItsFile() throws {
        let folder = try Folder()
        try folder.write("site/own.ttf", [UInt8](contentsOf: TestFont.nunito))
        let path = try folder.write(
            "site/t.yaml", "version: 1\nmarkup: true\ntext: a <b font=\"own.ttf\">b</b>\n")
        #expect(try Heading(template: path).namedFiles == [folder["site/own.ttf"]])
    }

    @Test(arguments: 0..<20) func anyMarkupIsDrawnOrRefusedWithAPlace(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        let pieces = [
            "<b>", "</b>", "<swap>", "</swap>", "<u ", "<mark>", "</mark>", ">", "<", "/", "|", "&", ";", "#",
            "\"", "a",
            "size=", "\"9\"", "é", "<br>", " ", "\n",
        ]
        for _ in 0..<100 {
            let markup = "a" + (0..<random.integer(1...8)).map { _ in random.pick(pieces) }.joined()
            do throws(Diagnostic) {
                #expect(try Phrase(markup: markup).text.hasPrefix("a"))
            } catch {
                #expect(error.message.contains("column "), "\(markup)")
                #expect(!error.description.contains("_text"), "\(markup)")
            }
        }
    }

    @Test(.runsPrograms) func fontsAreListedForEachSpanAndAlternative() throws {
        let markup = #"a<span design="serif">b</span><swap design="monospaced">c|d</swap>"#
        let lines = try glyphcast(["fonts", "--markup", markup], in: Folder()).output.split(separator: "\n")
        #expect(lines.map { $0.prefix(3) } == ["'a'", "'b'", "'c'", "'d'"])
        #expect(lines.map { $0.contains("Nunito") } == [true, false, false, false])
        #expect(lines.map { $0.contains("JetBrains") } == [false, false, true, true])
    }
}

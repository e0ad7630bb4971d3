import GlyphMarkup
import TestSupport
import Testing

struct WritingTests {
    @Test func attributesKeepTheirOrderAndNilOnesAreLeftOut() throws {
        let element = Element("g", ["z": "1", "none": nil, "a": "2"], text: "t", children: [Element("path")])
        #expect(try element.xml() == "<g z=\"1\" a=\"2\">t<path/></g>\n")
    }

    @Test func markupInTextIsEscaped() throws {
        #expect(try Element("t", text: "<a> & ]]>").xml() == "<t>&lt;a&gt; &amp; ]]&gt;</t>\n")
    }

    /// A parser turns white space in an attribute into spaces, unless it is written as a reference.
    @Test func quotesAndWhiteSpaceInAnAttributeAreEscaped() throws {
        #expect(try Element("t", ["a": "\"<&\t\n\r"]).xml() == "<t a=\"&quot;&lt;&amp;&#9;&#10;&#13;\"/>\n")
    }

    @Test func bracesAreReferencesExceptInAStyleSheet() throws {
        #expect(
            try Element("t", ["a": "{%"], text: "{{x}}").xml() == "<t a=\"&#123;%\">&#123;&#123;x}}</t>\n")
        #expect(try Element("style", text: "a{b:c}").xml() == "<style>a{b:c}</style>\n")
    }

    /// These are the edges of the `Char` production of XML 1.0.
    @Test(arguments: [
        ("\0", "U+0000"), ("\u{8}", "U+0008"), ("\u{B}", "U+000B"), ("\u{C}", "U+000C"), ("\u{1F}", "U+001F"),
        ("\u{FFFE}", "U+FFFE"), ("\u{FFFF}", "U+FFFF"),
    ])
    func aForbiddenCharacterIsRefusedByName(character: String, name: String) {
        #expect(complaint { try Element("t", text: "a" + character).xml() }.contains(name))
        #expect(complaint { try Element("t", ["a": character]).xml() }.contains(name))
    }

    @Test(arguments: [
        "\t", "\n", "\r", "\u{7F}", "\u{D7FF}", "\u{E000}", "\u{FFFD}", "\u{10000}", "\u{10FFFF}",
    ])
    func anAllowedCharacterIsWritten(character: String) {
        #expect(throws: Never.self) { try Element("t", text: character).xml() }
    }

    @Test(arguments: 0..<50) func whatIsWrittenParsesBackTheSame(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        let written = randomElement(depth: 3, using: &random)
        let document = SourceDocument(bytes: Array(try written.xml().utf8))
        #expect(document.failure?.message == nil)
        expectSame(try #require(document.elements.first), as: written)
    }

    func randomText(using random: inout SeededRandom) -> String {
        let pieces = [
            "a", " ", "<", ">", "&", "&amp;", "\"", "'", "{", "]]>", "<!--", "\t", "\n", "\r", "é", "🚢",
        ]
        return (0..<random.integer(0...8)).map { _ in random.pick(pieces) }.joined()
    }

    func randomElement(depth: Int, using random: inout SeededRandom) -> Element {
        var element = Element(random.pick(["g", "text", "style"]))
        for index in 0..<random.integer(0...3) { element["a\(index)"] = randomText(using: &random) }
        // The reader drops leading white space, so a text starts with a letter.
        element.text = "x" + randomText(using: &random)
        for _ in 0..<random.integer(0...depth) {
            element.children.append(randomElement(depth: depth - 1, using: &random))
        }
        return element
    }

    func expectSame(_ parsed: SourceElement, as written: Element) {
        #expect(parsed.name == written.name)
        #expect(parsed.attributes.map(\.name) == written.attributes.map(\.name))
        #expect(parsed.attributes.map(\.value) == written.attributes.map(\.value))
        #expect(String(decoding: parsed.text, as: UTF8.self) == written.text)
        #expect(parsed.children.count == written.children.count)
        for (parsedChild, writtenChild) in zip(parsed.children, written.children) {
            expectSame(parsedChild, as: writtenChild)
        }
    }
}

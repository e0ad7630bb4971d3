import Foundation
import GlyphMarkup
import GlyphSupport
import TestSupport
import Testing

struct ReadingTests {
    func parse(_ text: String) -> SourceDocument { SourceDocument(bytes: Array(text.utf8)) }

    func rootText(of document: SourceDocument) -> String? {
        document.elements.first.map { String(decoding: $0.text, as: UTF8.self) }
    }

    @Test func namespacesGoByTheirAddressAndNotTheirPrefix() {
        let document = parse(
            """
            <s:svg xmlns:s="http://www.w3.org/2000/svg" xmlns:l="http://www.w3.org/1999/xlink" l:href="x">
            <g/><g xmlns="urn:other"/></s:svg>
            """)
        #expect(document.elements.map(\.name) == ["svg", "g", "g"])
        #expect(document.elements.map(\.namespace) == [.svg, .none, .other])
        #expect(document.elements.first?.attributes.map(\.namespace) == [.xlink])
    }

    @Test(arguments: ["", "text", "<a>", "<a></b>", "<a b='1' b='2'/>", "<a/><a/>"])
    func anIllFormedDocumentFails(text: String) {
        #expect(parse(text).failure?.kind == .malformed)
    }

    @Test func anUndeclaredPrefixIsNamed() {
        let failure = parse("<a><x:b/></a>").failure
        #expect(failure?.kind == .undeclaredPrefix)
        #expect(failure?.message == "x")
        #expect(failure?.offset == 3)
    }

    // MARK: Entities

    @Test func predefinedAndNumericReferencesAreRead() {
        #expect(rootText(of: parse("<a>&lt;&gt;&amp;&quot;&apos;&#233;&#x1F6A2;</a>")) == "<>&\"'é🚢")
    }

    @Test func aDeclaredEntityIsExpandedInTextAndAttributes() {
        let document = parse("<!DOCTYPE a [<!ENTITY e 'value'>]><a b='&e;'>&e;!</a>")
        #expect(document.elements.first?["b"] == "value")
        #expect(rootText(of: document) == "value!")
    }

    @Test func anEntityOfHTMLIsUndefined() {
        let failure = parse("<a>x&nbsp;</a>").failure
        #expect(failure?.kind == .undefinedEntity)
        #expect(failure?.message == "nbsp")
        #expect(failure?.offset == 4)
    }

    @Test func anOutsideEntityIsReportedAndNeverRead() throws {
        let folder = try Folder()
        let path = try folder.write("entity.txt", "content")
        let document = parse("<!DOCTYPE a [<!ENTITY e SYSTEM '\(path)'>]><a>(&e;)</a>")
        #expect(rootText(of: document) == "()")
        #expect(document.outsideRequests.map(\.what) == ["an entity"])
    }

    // MARK: Limits

    @Test func entitiesCannotMultiplyWithoutBound() {
        // Each entity doubles the one before, to 2³⁰ letters.
        let doublings = (1...30).map { "<!ENTITY e\($0) '&e\($0 - 1);&e\($0 - 1);'>" }.joined()
        #expect(parse("<!DOCTYPE a [<!ENTITY e0 'x'>\(doublings)]><a>&e30;</a>").failure?.kind == .overLimit)
    }

    @Test func nestingStopsAtTheLimit() {
        func nested(_ depth: Int) -> SourceDocument {
            parse(String(repeating: "<g>", count: depth) + String(repeating: "</g>", count: depth))
        }
        #expect(nested(Limits.svgDepth).failure?.kind == nil)
        #expect(nested(Limits.svgDepth + 1).failure?.kind == .overLimit)
    }

    @Test func attributesStopAtTheLimit() {
        func tag(attributeCount: Int) -> String {
            "<g" + (0..<attributeCount).map { " a\($0)=''" }.joined() + "/>"
        }
        let crowded = tag(attributeCount: Limits.svgAttributes + 1)
        #expect(parse(tag(attributeCount: Limits.svgAttributes)).failure?.kind == nil)
        #expect(parse(crowded).failure?.kind == .overLimit)
        #expect(parse("<a><!--\(crowded)--><![CDATA[\(crowded)]]></a>").failure?.kind == nil)
    }

    // MARK: Encodings

    @Test(arguments: [String.Encoding.utf8, .utf16LittleEndian, .utf16BigEndian], ["", "\u{FEFF}"])
    func unicodeIsReadWithOrWithoutAMark(encoding: String.Encoding, mark: String) throws {
        let bytes = Array(try #require((mark + "<a>é🚢</a>").data(using: encoding)))
        let document = SourceDocument(bytes: bytes)
        #expect(document.source == Array("<a>é🚢</a>".utf8))
        #expect(rootText(of: document) == "é🚢")
    }

    func parse(content: [UInt8], declaring encoding: String) -> SourceDocument {
        let opening = Array("<?xml version='1.0' encoding='\(encoding)'?><a>".utf8)
        return SourceDocument(bytes: opening + content + Array("</a>".utf8))
    }

    /// The WHATWG Encoding Standard makes all of these labels Windows-1252, in which 0x80 is the euro sign.
    @Test(arguments: ["ISO-8859-1", "latin1", "US-ASCII", "windows-1252"])
    func latin1IsReadAsBrowsersReadIt(label: String) {
        #expect(rootText(of: parse(content: [0xE9, 0x80], declaring: label)) == "é€")
    }

    @Test func utf8ThatCallsItselfUTF16IsReadAsUTF8() {
        #expect(rootText(of: parse(content: Array("é".utf8), declaring: "UTF-16")) == "é")
    }

    @Test func anUnknownEncodingIsNamed() {
        #expect(parse(content: [0xE9], declaring: "nonesuch").failure?.message.contains("'nonesuch'") == true)
    }

    // MARK: Offsets

    @Test func aTagStartsAtItsByteOffset() {
        #expect(parse("<a>é<b c='>'/><d></d></a>").elements.map(\.tag.lowerBound) == [0, 5, 15])
    }

    @Test func aValueIsFoundByItsWholeName() throws {
        let document = parse(#"<a dx=" x='0'" x = '1'/>"#)
        let root = try #require(document.elements.first)
        #expect(document.valueOffset(of: "dx", in: root) == 7)
        #expect(document.valueOffset(of: "x", in: root) == 20)
        #expect(document.valueOffset(of: "y", in: root) == nil)
    }

    /// Each text starts at offset 3, and the last offset is that of its end.
    @Test(arguments: [
        ("xy", [3, 4, 5]), ("x&lt;y", [3, 4, 8, 9]), ("&#233;y", [3, 3, 9, 10]), ("x\r\ny", [3, 5, 6, 7]),
        ("x<!--c-->y", [3, 12, 13]), ("<![CDATA[&]]>y", [12, 16, 17]),
    ])
    func eachByteOfATextLeadsBackToItsSource(content: String, offsets: [Int]) throws {
        let document = parse("<a>\(content)</a>")
        let root = try #require(document.elements.first)
        #expect(document.sourceOffsets(ofTextAt: 3, length: root.text.count).map(Int.init) == offsets)
    }
}

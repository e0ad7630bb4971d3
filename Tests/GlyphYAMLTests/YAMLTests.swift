import GlyphSupport
import GlyphYAML
import TestSupport
import Testing

struct YAMLTests {
    func parse(_ text: String) throws -> YAML { try YAMLDocument(bytes: Array(text.utf8), file: "f").root }

    func place(_ line: Int, _ column: Int) -> GlyphSupport.SourceLocation {
        GlyphSupport.SourceLocation(file: "f", line: line, column: column)
    }

    // MARK: Places

    @Test func keysAndValuesKnowTheirPlaces() throws {
        let entries = try parse("a: x\nlist:\n  - one\n  - two\n").entries(for: "root")
        #expect(entries.map(\.keyLocation) == [place(1, 1), place(2, 1)])
        #expect(entries[0].value.location == place(1, 4))
        #expect(entries[1].value.items.map(\.location) == [place(3, 5), place(4, 5)])
    }

    @Test func columnsCountCharactersAndNotBytes() throws {
        #expect(try parse("é日: x")["é日"].location == place(1, 5))
    }

    @Test(arguments: ["\n", "\r\n", "\r"]) func everyLineEndCountsOnce(lineEnd: String) throws {
        #expect(try parse("a: 1\(lineEnd)b: 2")["b"].location == place(2, 4))
    }

    @Test func aTabInTheIndentationIsPlacedAndNamed() throws {
        let error = try #require(throws: Diagnostic.self) { try parse("é:\n\tb: 1") }
        #expect(error.location == place(2, 1))
        #expect(error.hint == "indent with spaces, not tabs")
    }

    @Test func aControlCharacterIsPlaced() throws {
        let error = try #require(throws: Diagnostic.self) { try parse("a: 1\nb: é\u{1}") }
        #expect(error.location == place(2, 5))
    }

    @Test func aSecondDocumentIsRefusedAtItsDashes() throws {
        let error = try #require(throws: Diagnostic.self) { try parse("a: 1\n---\nb: 2") }
        #expect(error.location == place(2, 1))
    }

    @Test func emptyDocumentsDoNotCount() throws {
        #expect(try parse("---\n---\na: 1\n---\n")["a"].scalar == "1")
    }

    // MARK: Scalars

    @Test(arguments: ["No", "true", "1.10", "007", "0x1F", "1e3", "12:30", "2001-12-14", "null", "~"])
    func aScalarStaysText(text: String) throws {
        #expect(try parse("a: \(text)")["a"].scalar == text)
    }

    @Test(arguments: [
        ("'it''s'", "it's"), (#""a\tb\u00e9""#, "a\tbé"), ("''", ""), ("|\n  a\n  b\n", "a\nb\n"),
        (">-\n  a\n  b\n", "a b"), ("a # note", "a"),
    ])
    func quotesAndBlocksAreRead(source: String, text: String) throws {
        #expect(try parse("a: \(source)")["a"].scalar == text)
    }

    @Test func aKeyWithNothingAfterItHasNoText() {
        #expect(complaint { try parse("a:")["a"].text(for: "a") }.contains("a has no value"))
    }

    @Test func aValueThatBecameACommentIsQuotedInTheHint() {
        #expect(complaint { try parse("a: #f00")["a"].text(for: "a") }.contains("a: \"#f00\""))
    }

    @Test func anUnknownTagIsRefused() {
        #expect(complaint { try parse("a: !hello there") }.contains("'!hello' as a tag"))
    }

    @Test func noBreakSpacesAreIndentationOnlyOutsideValues() throws {
        let root = try parse("a:\n\u{A0}\u{A0}b:\u{A0}x \u{A0}y")
        #expect(try root["a"]["b"].scalar == "x \u{A0}y")
    }

    // MARK: Anchors and merge keys

    @Test func anAliasRepeatsItsAnchorsValue() throws {
        #expect(try parse("a: &x [1, 2]\nb: *x")["b"].items.map(\.scalar) == ["1", "2"])
    }

    @Test func anAliasMeansTheLatestAnchorOfItsName() throws {
        #expect(try parse("[&x 1, &x 2, *x]").items.map(\.scalar) == ["1", "2", "2"])
    }

    @Test(arguments: ["[*x, &x 1]", "&x [*x]"]) func anAliasNeedsAFinishedAnchor(text: String) {
        #expect(complaint { try parse(text) }.contains("no anchor before this is called 'x'"))
    }

    @Test func ownKeysWinOverMergedOnesAndEarlierMergesOverLater() throws {
        let merged = try parse("{a: 1, <<: [{a: 2, b: 2}, {a: 3, b: 3, c: 3}]}")
        #expect(try merged.entries(for: "root").map(\.key).sorted() == ["a", "b", "c"])
        #expect(try merged["a"].scalar == "1")
        #expect(try merged["b"].scalar == "2")
        #expect(try merged["c"].scalar == "3")
    }

    @Test func aMergedValueKeepsThePlaceWhereItWasWritten() throws {
        #expect(try parse("a: &x\n  k: v\nb:\n  <<: *x")["b"]["k"].location == place(2, 6))
    }

    @Test func onlyMappingsCanBeMerged() {
        #expect(complaint { try parse("<<: text") }.contains("what << merges"))
    }

    @Test func aRepeatedKeyIsKept() throws {
        #expect(try parse("a: 1\na: 2").entries(for: "root").map(\.value.scalar) == ["1", "2"])
    }

    // MARK: Limits

    func nested(_ content: String, depth: Int) -> String {
        String(repeating: "[", count: depth) + content + String(repeating: "]", count: depth)
    }

    @Test func nestingStopsAtTheLimit() {
        #expect(throws: Never.self) { try parse(nested("x", depth: Limits.yamlDepth)) }
        #expect(complaint { try parse(nested("x", depth: Limits.yamlDepth + 1)) }.contains("nests deeper"))
    }

    @Test func anAliasBringsItsDepthWithIt() {
        let half = Limits.yamlDepth / 2
        let text = "a: &x \(nested("x", depth: half))\nb: \(nested("*x", depth: half))"
        #expect(complaint { try parse(text) }.contains("nests deeper"))
    }

    @Test func aliasesCannotMultiplyWithoutBound() {
        // Each line doubles the one before, to 2³⁰ values.
        let doublings = (1...30).map { "- &n\($0) [*n\($0 - 1), *n\($0 - 1)]\n" }
        #expect(complaint { try parse("- &n0 x\n" + doublings.joined()) }.contains("aliases expand"))
    }

    // MARK: JSON

    @Test func jsonMayBeIndentedWithTabs() throws {
        #expect(try parse("{\n\t\"a\":\t\"x\ty\"\n}")["a"].scalar == "x\ty")
    }

    /// The G clef is the example of section 7 of RFC 8259.
    @Test func aSurrogatePairIsOneCharacter() throws {
        #expect(try parse(#"{"a": "\"\uD834\uDD1E"}"#)["a"].scalar == "\"\u{1D11E}")
    }

    @Test func anEscapedBackslashStartsNoEscape() throws {
        #expect(try parse(#"{"a": "\\uD834\\uDD1E"}"#)["a"].scalar == #"\uD834\uDD1E"#)
    }

    @Test func halfASurrogatePairIsRefused() {
        #expect(complaint { try parse(#"{"a": "\uD834"}"#) }.contains("not valid YAML"))
    }
}

extension YAML {
    fileprivate var scalar: String? { if case .scalar(let text) = content { text } else { nil } }

    fileprivate subscript(key: String) -> YAML {
        get throws {
            let entry = try entries(for: key).first { $0.key == key }
            return try #require(entry).value
        }
    }
}

import GlyphHTTP
import TestSupport
import Testing

struct QueryTests {
    private func query(_ text: String) -> Query { Request(.get, target: Array("/?\(text)".utf8)).query }

    /// The expected values follow the URL standard's parser of forms.
    @Test(arguments: [
        ("a=1+2", "1 2"), ("a=1%2B2", "1+2"), ("a=b=c", "b=c"), ("a=100%", "100%"), ("a=%zz", "%zz"),
        ("a=x%00y", "x\0y"),
        ("a=1&&a=2", "2"), ("a", ""), ("a=?", "?"), ("%61=%C3%A9", "é"),
    ])
    func aValueIsDecoded(text: String, value: String) {
        #expect(query(text)["a"] == value)
    }

    @Test(arguments: 0..<20) func anyTextSurvivesEncoding(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        let pieces = ["&", "=", "+", "%", "%41", " ", "#", "\0", "\n", "é", "e\u{301}", "🚢", "a"]
        let values = (0..<3).map { _ in (0..<random.integer(0...8)).map { _ in random.pick(pieces) }.joined()
        }
        let parsed = query(values.map { "text=\($0.inQuery)" }.joined(separator: "&"))
        try parsed.checkEncoding()
        #expect(parsed.items.map { Array(($0.value ?? "-").utf8) } == values.map { Array($0.utf8) })
    }

    @Test func anotherEncodingIsRefusedByName() {
        #expect(
            complaint { try query("size=9&text=caf%E9").checkEncoding() }.hasPrefix(
                "'text' is not valid UTF-8"))
    }
}

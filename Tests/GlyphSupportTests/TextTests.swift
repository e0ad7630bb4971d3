import Foundation
import GlyphSupport
import TestSupport
import Testing

struct TextTests {
    @Test(arguments: [
        (0.5, "0.5"), (-0.0001, "0"), (100, "100"), (-12.3456, "-12.35"), (0.05, "0.05"), (1e9, "1000000000"),
        (0.999, "1"),
    ])
    func numbersAreShortAndPlain(value: Double, text: String) {
        #expect(value.decimal(places: 2) == text)
    }

    @Test(arguments: ["nan", "inf", "1e441", "0x10", "", "1,5", "--1", "١"])
    func onlyFiniteDecimalsAreNumbers(text: String) {
        #expect(Double(decimal: text) == nil)
    }

    @Test(arguments: ["0.05", "0.05s", "50ms", " 50 MS"]) func aTimeTakesItsUnits(text: String) throws {
        #expect(try Quantity.time.parse(text, for: "t") == 0.05)
    }

    @Test func aLengthTakesOnlyItsOwnUnit() throws {
        #expect(try Quantity.length.parse("48px", for: "size") == 48)
        #expect(complaint { try Quantity.length.parse("2s", for: "size") }.contains("size cannot be '2s'"))
    }

    @Test(.runsPrograms, arguments: 0..<8) func base64AgreesWithCoreutils(length: Int) throws {
        var random = SeededRandom(seed: length)
        let bytes = (0..<length * 20).map { _ in UInt8(random.integer(0...255)) }
        #expect(try bytes.base64 == run(["base64", "--wrap=0"], input: bytes).output)
    }

    /// The vectors are from section 10 of RFC 4648.
    @Test(arguments: [("", ""), ("f", "Zg=="), ("fo", "Zm8="), ("foo", "Zm9v"), ("foobar", "Zm9vYmFy")])
    func base64MatchesTheStandard(text: String, encoded: String) {
        #expect(Array(text.utf8).base64 == encoded)
    }

    @Test func aURLPathKeepsOnlyUnreservedCharactersAndSlashes() {
        #expect("aZ09-._~/ \t@[`{é".urlPath == "aZ09-._~/%20%09%40%5B%60%7B%C3%A9")
    }

    @Test func jsonReadsBackWhole() throws {
        let text = "a \"b\" \\ \n\t\u{1}\u{85} é 🚢 </script>"
        let json = JSON(["k": JSON([text])]).text
        let decoded = try JSONDecoder().decode([String: [String]].self, from: Data(json.utf8))
        #expect(decoded == ["k": [text]])
    }

    @Test(arguments: [("bonce", "bounce"), ("WAEV", "wave"), ("trans", "transition"), ("zzz", nil)])
    func suggestionsAreNearOrAbsent(word: String, suggestion: String?) {
        let names = ["bounce", "wave", "size", "transition"]
        #expect(Suggestion.matches(for: word, in: names).first == suggestion)
    }

    @Test(
        arguments: [
            String.Encoding.utf8, .utf16LittleEndian, .utf16BigEndian, .utf32LittleEndian, .utf32BigEndian,
        ], ["", "\u{FEFF}"])
    func savedTextReadsTheSameInAnyEncoding(encoding: String.Encoding, mark: String) throws {
        let bytes = Array(try #require((mark + "ab: é\r\nc 🚢\rd\n").data(using: encoding)))
        #expect(try String(savedText: bytes, name: "x") == "ab: é\nc 🚢\nd\n")
    }

    @Test(arguments: [String.Encoding.utf16LittleEndian, .utf16BigEndian])
    func aByteAppendedToUTF16IsNotLost(encoding: String.Encoding) throws {
        let bytes = Array(try #require("\u{FEFF}ab".data(using: encoding))) + [UInt8(ascii: "c")]
        #expect(try String(savedText: bytes, name: "x") == "abc")
    }

    @Test func halfASurrogatePairIsRefused() {
        let bytes: [UInt8] = [0xFF, 0xFE, 0x3D, 0xD8, 0x61, 0x00]
        #expect(complaint { try String(savedText: bytes, name: "x") }.contains("is not UTF-8 or UTF-16"))
    }

    @Test func aLegacyEncodingIsRefusedWithItsLine() {
        let latin1 = Array("a: b\ntext: caf".utf8) + [0xE9]
        #expect(complaint { try String(savedText: latin1, name: "x") }.contains("line 2"))
    }
}

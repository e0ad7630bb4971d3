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

    @Test func timesAndLengthsTakeTheirUnits() throws {
        #expect(
            try ["0.05", "0.05s", "50ms", " 50 MS"].map { try Quantity.time.parse($0, for: "t") } == [
                0.05, 0.05, 0.05, 0.05,
            ])
        #expect(try Quantity.length.parse("48px", for: "size") == 48)
        #expect(complaint { try Quantity.length.parse("2s", for: "size") }.contains("size cannot be '2s'"))
    }

    @Test(arguments: 0..<8) func base64AgreesWithFoundation(length: Int) {
        var random = SeededRandom(seed: length)
        let bytes = (0..<length * 5).map { _ in UInt8(random.integer(0...255)) }
        #expect(bytes.base64 == Data(bytes).base64EncodedString())
    }

    @Test func jsonReadsBackWhole() throws {
        let text = "a \"b\" \\ \n\t\u{1}\u{85} é 🚢 </script>"
        #expect(
            try JSONDecoder().decode([String: [String]].self, from: Data(JSON(["k": JSON([text])]).text.utf8))
                == ["k": [text]])
    }

    @Test func suggestionsAreNearOrAbsent() {
        let names = ["bounce", "wave", "size", "transition"]
        #expect(
            ["bonce", "WAEV", "trans", "zzz"].map { Suggestion.matches(for: $0, in: names).first } == [
                "bounce", "wave", "transition", nil,
            ])
    }

    @Test(
        arguments: [
            String.Encoding.utf8, .utf16LittleEndian, .utf16BigEndian, .utf32LittleEndian, .utf32BigEndian,
        ], ["", "\u{FEFF}"])
    func savedTextReadsTheSameInAnyEncoding(encoding: String.Encoding, mark: String) throws {
        let bytes = Array(try #require((mark + "ab: é\r\nc 🚢\rd\n").data(using: encoding)))
        #expect(try String(savedText: bytes, name: "x") == "ab: é\nc 🚢\nd\n")
    }

    @Test func aLegacyEncodingIsRefusedWithItsLine() {
        #expect(
            complaint { try String(savedText: Array("a: b\ntext: caf".utf8) + [0xE9], name: "x") }.contains(
                "line 2"))
    }
}

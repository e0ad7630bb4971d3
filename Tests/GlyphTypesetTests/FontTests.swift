import GlyphSettings
import Glyphcast
import TestSupport
import Testing

struct FontTests {
    func families(_ text: String, fonts: [String]) throws -> [String] {
        var settings = FontSettings(design: .rounded, size: 20, weight: 400)
        settings.fonts = fonts
        return try GlyphTypesetTests.families(drawing: text, in: settings)
    }

    @Test func fallbackRunsFromChosenToBuiltInToInstalledFonts() throws {
        #expect(
            try families("กשaαن🚢", fonts: ["Noto Sans Thai", TestFont.noto("SerifHebrew")])
                == [
                    "Noto Sans Thai", "Noto Serif Hebrew", "Nunito", "Inter", "Noto Sans Arabic",
                    "Noto Color Emoji",
                ])
    }

    @Test(arguments: ["1", "WenQuanYi Micro Hei Mono", "wenquanyimicroheimono"])
    func aFaceOfACollectionIsPickedByNumberOrName(selector: String) throws {
        #expect(
            try families("a", fonts: ["\(TestFont.microHei)#\(selector)"]) == ["WenQuanYi Micro Hei Mono"])
    }

    @Test(arguments: [
        ("Ωμέγα", "el", ["Inter"]), ("iPad。", "ja", ["Nunito", "Noto Sans CJK JP"]),
        ("5！", "zh-Hans-HK", ["Nunito", "Noto Sans CJK SC"]),
        ("骨", "zh-MO", ["Noto Sans CJK HK"]), ("مرحبا", "en", ["Noto Sans Arabic"]),
    ])
    func fallbackSuitsTheScriptAndTheLanguage(text: String, language: String, expected: [String]) throws {
        var settings = FontSettings(design: .rounded, size: 20, weight: 400)
        settings.language = language
        #expect(
            try GlyphTypesetTests.families(drawing: text, in: settings)
                == expected)
    }

    @Test func onlyWhatHadNoEffectGetsAWarning() throws {
        func warnings(_ text: String, _ options: [String: String]) throws -> [String] {
            try RenderRequest([text], options).heading.export(Export()).warnings.map(\.message)
        }
        #expect(
            try warnings("Hi", ["font": "Noto Sans Arabic"]) == [
                "none of the text is in Noto Sans Arabic, so other fonts draw it"
            ])
        #expect(try warnings("Hi", ["feature": "palt"]) == ["there is no feature 'palt' in Nunito"])
        #expect(try warnings("「あ」", ["feature": "palt"]).isEmpty)
    }

    @Test func aMissingFaceListsThoseThereAre() {
        #expect(
            complaint { try typeset("a", fonts: [TestFont.microHei + "#7"]) }.contains(
                "1 (WenQuanYi Micro Hei Mono)"))
    }

    /// Where a table lies in a font file.
    func range(ofTable tag: String, in font: [UInt8]) throws -> Range<Int> {
        func number(at offset: Int) -> Int { font[offset..<offset + 4].reduce(0) { $0 << 8 | Int($1) } }
        let record = try #require(font.firstRange(of: Array(tag.utf8))).lowerBound
        return number(at: record + 8)..<number(at: record + 8) + number(at: record + 12)
    }

    @Test(
        arguments: [TestFont.nunito, TestFont.cantarell, TestFont.noto("Sans")],
        ["hmtx", "cmap", "head", "maxp", "second half", "a hole"])
    func aFontWithZerosInPlaceOfDataIsRefused(path: String, part: String) throws {
        var font = try [UInt8](contentsOf: path)
        let outlines = try range(ofTable: path.hasSuffix("otf") ? "CFF " : "glyf", in: font)
        let blank =
            switch part {
            case "second half": font.count / 2..<font.count
            case "a hole": outlines.dropFirst(outlines.count / 3).prefix(outlines.count / 8)
            default: try range(ofTable: part, in: font)
            }
        font.replaceSubrange(blank, with: repeatElement(0, count: blank.count))
        let folder = try Folder()
        #expect(
            complaint { try typeset("Hamburg", fonts: [folder.write("f.ttf", font)]) }.contains("is damaged"))
    }

    @Test func aWrongChecksumAloneIsNoDamage() throws {
        var font = try [UInt8](contentsOf: TestFont.nunito)
        font[try #require(font.firstRange(of: Array("glyf".utf8))).upperBound] ^= 0xFF
        let folder = try Folder()
        #expect(try typeset("Ham", fonts: [folder.write("f.ttf", font)]).width == typeset("Ham").width)
    }

    @Test func anUnknownFamilyIsNeverSubstituted() {
        #expect(complaint { try typeset("a", fonts: ["Cantarel"]) }.contains("did you mean 'Cantarell'"))
    }

    @Test func aWeightThatAFontLacksTakesTheNearest() throws {
        #expect(try typeset("Wm", ["weight": "100"]).inkBounds == typeset("Wm", ["weight": "200"]).inkBounds)
        let bold = TestFont.noto("Serif").replacing("Regular", with: "Bold")
        #expect(
            try typeset("Wm", ["weight": "900"], fonts: ["Noto Serif"]).inkBounds
                == typeset("Wm", fonts: [bold]).inkBounds)
    }

    @Test func italicAndAxesChangeTheGlyphs() throws {
        #expect(try typeset("I", ["italic": "true"]).inkBounds.width > typeset("I").inkBounds.width + 1)
        #expect(try typeset("Wm", ["axis": "wght=300"]).width == typeset("Wm", ["weight": "300"]).width)
        #expect(
            complaint { try typeset("a", ["axis": "wdth=80"]) }
                == "there is no axis 'wdth' in Nunito; the axes are wght")
    }

    @Test(
        arguments: [TestFont.nunito, TestFont.cantarell, TestFont.microHei, TestFont.woff, TestFont.woff2],
        [0.001, 0.5, 0.98])
    func aTruncatedFileIsRefused(font: String, part: Double) throws {
        let folder = try Folder()
        let bytes = try [UInt8](contentsOf: font)
        let path = try folder.write("f.ttf", Array(bytes.prefix(Int(Double(bytes.count) * part))))
        #expect(complaint { try typeset("a", fonts: [path]) }.contains("cut short"))
    }

    @Test func aWrongFileIsRefused() throws {
        let folder = try Folder()
        #expect(
            complaint { try typeset("a", fonts: [folder.write("f.ttf", "<html>")]) }.contains("is not a font")
        )
        #expect(complaint { try typeset("a", fonts: [folder.write("g.ttf", "")]) }.contains("is not a font"))
        #expect(complaint { try typeset("a", fonts: [folder["none.otf"]]) }.contains("no such file"))
        #expect(complaint { try typeset("a", fonts: [folder.path]) }.contains("is a folder"))
    }

    @Test(arguments: 0..<25) func aCorruptedFontGivesAHeadingOrAnErrorThatNamesTheCause(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        var bytes = try [UInt8](contentsOf: random.pick([TestFont.nunito, TestFont.cantarell]))
        for _ in 0..<200 {
            bytes[random.integer(0...random.pick([2000, bytes.count - 1]))] = UInt8(random.integer(0...255))
        }
        let folder = try Folder()
        let message = complaint {
            try RenderRequest(["Hamburg"], ["font": folder.write("f.ttf", bytes)]).markup
        }
        #expect(message.isEmpty || message.contains("f.ttf") || message.contains("nothing to draw"))
    }
}

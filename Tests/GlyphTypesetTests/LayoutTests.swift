import GlyphSettings
import Glyphcast
import TestSupport
import Testing

struct LayoutTests {
    /// JetBrains Mono's advance is 0.6 em, so each character is 6 px wide.
    static let mono = ["design": "monospaced", "size": "10", "align": "leading"]

    func lefts(_ layout: TextLayout) -> [Double] {
        layout.clusters.filter { !$0.glyphs.isEmpty }.map { ($0.box.minX * 100).rounded() / 100 }
    }

    @Test func runsOfSpacesAreKept() throws {
        #expect(
            lefts(try typeset("if ok {\n    go  on\n}", Self.mono)) == [0, 6, 18, 24, 36, 24, 30, 48, 54, 0])
    }

    @Test func tabsGoToStopsEightSpacesApart() throws {
        #expect(lefts(try typeset("ab\tc\td", Self.mono)) == [0, 6, 48, 96])
    }

    @Test(arguments: ["\n", "\r\n", "\r", "\u{2028}"]) func anEmptyLineKeepsItsBox(lineEnd: String) throws {
        let layout = try typeset("Doors open\(lineEnd)\(lineEnd)at nine", ["line-spacing": "5"])
        #expect(layout.lineTexts == ["Doors open", "", "at nine"])
        #expect(zip(layout.lines, [0, 51.376, 102.752]).allSatisfy { abs($0.baseline - $1) < 1e-3 })
    }

    @Test(arguments: [("leading", 0.0), ("left", 0), ("center", 9), ("trailing", 18), ("right", 18)])
    func shortLinesAreAligned(alignment: String, left: Double) throws {
        #expect(lefts(try typeset("abcd\ne", Self.mono.merging(["align": alignment]) { $1 })).last == left)
    }

    @Test(arguments: ["   ", "\t", "\u{3000}", " \u{2003} "], ["auto", "word", "line"])
    func spacesAtALinesEndHang(spaces: String, split: String) throws {
        for (first, second) in [("Hello", "World wide"), ("כן", "שלום עולם"), ("שלום ok", "שלום עולם גדול")] {
            let options = ["letter-spacing": "2"]
            let plain = try typeset("\(first)\n\(second)", options)
            let spaced = try typeset("\(first)\(spaces)\n\(second)\(spaces)", options)
            func middles(_ layout: TextLayout) throws -> [Double] {
                try layout.units(Split(named: split, kind: "split")).filter(\.hasInk).map {
                    ($0.box.center.x * 100).rounded()
                }
            }
            #expect(try middles(spaced) == middles(plain))
            #expect(abs(spaced.width - plain.width) < 1e-9)
        }
    }

    @Test func aNoBreakSpaceAndALeadingSpaceTakeRoom() throws {
        let centred = Self.mono.merging(["align": "center"]) { $1 }
        #expect(lefts(try typeset("abcd\ne\u{A0}", centred)).last == 6)
        #expect(lefts(try typeset("abcd\n e", centred)).last == 12)
    }

    @Test func leadingIsOnTheRightForHebrew() throws {
        let layout = try typeset("שלום עולם\nכן", ["align": "leading"])
        #expect(abs(layout.lines[1].box.maxX - layout.width) < 1e-9)
        #expect(layout.lines[1].box.minX > 0)
    }

    @Test func letterSpacingPartsLettersButNotJoinedOnes() throws {
        #expect(lefts(try typeset("abc", Self.mono.merging(["letter-spacing": "2"]) { $1 })) == [0, 8, 16])
        #expect(try typeset("لخير", ["letter-spacing": "9"]).width == typeset("لخير").width)
    }

    @Test(arguments: [
        ("aa bb cc dd ee ff", 14, ["aa bb cc", "dd ee ff"]),
        ("go 10\u{A0}km on", 5, ["go", "10\u{A0}km", "on"]),
        ("well-known", 6, ["well-", "known"]),
        ("hy\u{AD}phen\u{AD}ation", 8, ["hyphen-", "ation"]),
        ("hy\u{AD}phen", 8, ["hyphen"]),
        ("an ex\u{AD}tra word", 9, ["an extra", "word"]),
        ("word\u{AD} two", 4, ["word", "two"]),
        ("aaaaaaa aaaaaaa\tbb", 9, ["aaaaaaa", "aaaaaaa", "bb"]),
        ("unbreakable", 4, ["unbreakable"]),
        ("ab\u{200B}cd", 3, ["ab", "cd"]),
    ])
    func linesWrapEvenlyWhereUnicodeAllows(text: String, columns: Int, lines: [String]) throws {
        #expect(
            try typeset(text, Self.mono.merging(["max-width": "\(columns * 6)"]) { $1 }).lineTexts == lines)
    }

    @Test func japaneseWrapsButNeverBeforeAFullStop() throws {
        #expect(try typeset("日本語。見出し。", ["size": "10", "max-width": "45"]).lineTexts == ["日本語。", "見出し。"])
    }

    @Test(arguments: 0..<20) func wrappingLosesNothingAndStaysWithinTheWidth(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        let words = (0..<random.integer(2...14)).map { _ in
            random.pick(["Wide", "windows", "a", "warm", "western", "To", "כאן", "AVA,"])
        }
        let width = random.number(150...500)
        let layout = try typeset(words.joined(separator: " "), ["max-width": "\(width)"])
        #expect(layout.lineTexts.joined(separator: " ") == words.joined(separator: " "))
        #expect(layout.width <= width + 0.5)
    }

    @Test(arguments: ["300x80", "1200x300", "40x400"]) func aFixedCanvasHoldsAllTheMotion(size: String) throws
    {
        let scene = try RenderRequest(["Wide windows welcome warm western winds"], ["canvas": size]).scene
        #expect("\(scene.size.width)x\(scene.size.height)" == size)
        #expect(scene.canvas.union(scene.root.bounds) == scene.canvas)
        #expect((scene.zoom == 1) == (size == "1200x300"))
    }

    @Test(arguments: ["160", "200", "260", "330"], [["lang": "ko"], [:]])
    func koreanBreaksBetweenWords(width: String, options: [String: String]) throws {
        let text = "새로운 기능을 지금 50%를 만나보세요"
        let lines = try typeset(text, options.merging(["max-width": width]) { $1 }).lineTexts
        #expect(lines.count > 1)
        #expect(lines.joined(separator: " ") == text)
    }

    /// A syllable is 0.92 em wide, so three fit into 100 px.
    @Test func aKoreanWordThatCannotFitIsBroken() throws {
        let layout = try typeset("새로운 만나보세요", ["max-width": "100"])
        #expect(layout.lineTexts.first == "새로운")
        #expect(layout.lines.count == 3)
        #expect(layout.width <= 100)
    }

    @Test func aKoreanWordInChineseCharactersStaysWhole() throws {
        #expect(
            try typeset("우리 大韓民國의 법", ["lang": "ko", "max-width": "200"]).lineTexts.contains {
                $0.contains("大韓民國의")
            })
    }
}

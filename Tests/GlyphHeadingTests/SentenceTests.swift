import GlyphSettings
import Glyphcast
import TestSupport
import Testing

/// A swap holds each alternative for 1.5 s by default, and its change is over well within a second.
struct SentenceTests {
    static let whileSecondShows = Moment.playing(2.9)

    func places(_ scene: Scene) -> [Point] {
        let sightings = scene.sightings(at: .still)
        return sightings.map { $0.origin - sightings[0].origin }
    }

    @Test(arguments: [
        #"A<span color="red">V</span>AT<u>o</u>"#, #"صب<span color="red">ا</span>ح ال<mark>خ</mark>ير"#,
        #"one <span color="red">שלום two</span> עולם 12"#,
    ])
    func aChangeOfPaintMovesAndReshapesNothing(markup: String) throws {
        let styled = try RenderRequest(markup: markup, ["effect": "none"])
        let plain = try RenderRequest(styled.heading.texts, ["effect": "none"]).scene
        #expect(
            try styled.scene.sightings(at: .still).map(\.glyph.bounds)
                == plain.sightings(at: .still).map(\.glyph.bounds))
        #expect(try zip(places(styled.scene), places(plain)).allSatisfy { ($0 - $1).length < 1e-9 })
    }

    @Test func eachLetterHasItsSpansPaintThroughAnEffectOnWholeWords() throws {
        let options = ["effect": "bounce", "split": "word", "color": "black"]
        let scene = try RenderRequest(markup: #"a<span color="red">b</span>c"#, options).scene
        let moving = scene.sightings(at: .playing(0.2))
        #expect(moving.map { $0.fill?.light } == [0, 0xFF0000, 0].map { Paint(hex: $0) })
        #expect(Set(moving.map { $0.origin.y.rounded(places: 6) }).count == 1)
    }

    @Test func aGradientSpansItsOwnPhrase() throws {
        let scene = try RenderRequest(
            monospaced: #"aaaa<span color="linear-gradient(red, blue)">WW</span>aaaa"#
        ).scene
        let width = try #require(scene.visible("W", at: .still).fill).box.width
        #expect((20...26).contains(width))
    }

    @Test func theNameAndTheStillAreTheFinishedSentence() throws {
        let scene = try RenderRequest(markup: RenderRequest.heroMarkup, ["enter": "rise", "exit": "fade"])
            .scene
        #expect(scene.label == "Build faster with Acme")
        for moment in [Moment.still, .reduced(0), .reduced(3.3), .reduced(99)] {
            #expect(scene.line(at: moment).count == "BuildfasterwithAcme".count)
            #expect(scene.visible(at: moment).allSatisfy { $0.opacity == 1 })
        }
    }

    /// The second alternative is three letters, or 36 px, longer.
    @Test(
        arguments: [("left", 0.0), ("center", -18), ("right", -36)],
        ["transition", "typewriter", "roll", "morph", "slide", "split-flap"])
    func neighboursSlideAndTheLineKeepsItsAlignment(alignment: (name: String, shift: Double), effect: String)
        throws
    {
        let markup = #"L <swap effect="\#(effect)">1|2345</swap> R"#
        let scene = try RenderRequest(monospaced: markup, ["align": alignment.name]).scene
        func shift(of character: String) throws -> Double {
            try scene.visible(character, at: Self.whileSecondShows).origin.x
                - scene.visible(character, at: .still).origin.x
        }
        #expect(scene.line(at: Self.whileSecondShows) == "L2345R")
        #expect(try abs(shift(of: "L") - alignment.shift) < 0.05)
        #expect(try abs(shift(of: "R") - alignment.shift - 36) < 0.05)
        for time in stride(from: 0, to: 2 * scene.period, by: 0.05) {
            #expect(try scene.visible("L", at: .playing(time)).opacity == 1)
            #expect(try scene.visible("R", at: .playing(time)).opacity == 1)
        }
    }

    @Test func theShiftsOfSeveralSwapsAddUp() throws {
        let scene = try RenderRequest(
            monospaced: "<swap>a|bb</swap> <swap>c|dddd</swap> R", ["align": "left"]
        ).scene
        #expect(scene.line(at: Self.whileSecondShows) == "bbddddR")
        let shift =
            try scene.visible("R", at: Self.whileSecondShows).origin.x
            - scene.visible("R", at: .still).origin.x
        #expect(abs(shift - 48) < 0.05)
    }

    @Test func linesBreakOnceForAllAlternatives() throws {
        let scene = try RenderRequest(monospaced: "aa <swap>b|cccccc</swap> R", ["max-width": "110"]).scene
        let firstBaseline = try scene.visible("a", at: .still).origin.y
        let baselines = try [Moment.still, Self.whileSecondShows].map {
            try scene.visible("R", at: $0).origin.y
        }
        #expect(baselines[0] > firstBaseline)
        #expect(baselines[0] == baselines[1])
    }

    @Test func aSpansEffectLeavesTheRestStill() throws {
        let scene = try RenderRequest(monospaced: #"a<span effect="wave" amplitude="9">b</span>c"#).scene
        let heights = stride(from: 0, to: scene.period, by: scene.period / 200).map { time in
            scene.sightings(at: .playing(time)).map(\.origin.y)
        }
        let travels = (0..<3).map { letter in
            let own = heights.map { $0[letter] }
            return ((own.max() ?? 0) - (own.min() ?? 0)).rounded(places: 1)
        }
        #expect(travels == [0, 18, 0])
    }

    @Test(arguments: ["u", "s", "mark"]) func aBarFollowsItsWordsAcrossLines(tag: String) throws {
        let scene = try RenderRequest(monospaced: "a <\(tag)>bbb<br>cc</\(tag)> d", ["effect": "none"]).scene
        let bars = scene.shapes(at: .still)
        try #require(bars.count == 2)
        for (bar, (first, width)) in zip(bars, [("b", 36.0), ("c", 24)]) {
            let start = try scene.visible(first, at: .still).origin
            // A highlight reaches a little past its words, by as much at each end.
            #expect(abs((bar.minX + bar.maxX) / 2 - (start.x + width / 2)) < 0.01)
            #expect((width - 0.01...width + 8).contains(bar.width))
            #expect((bar.minY > start.y) == (tag == "u"))
        }
    }

    @Test func aBarSweepsInAfterTheEntrance() throws {
        let options = ["enter": "fade", "set": "enter.duration=1"]
        let scene = try RenderRequest(monospaced: "<u>aaaa</u>", options).scene
        #expect(scene.shapes(at: .playing(0.99)) == [])
        let finished = scene.shapes(at: .still)[0]
        let sweeping = scene.shapes(at: .playing(1.1))[0]
        #expect(abs(sweeping.minX - finished.minX) < 1e-6)
        #expect(sweeping.width < finished.width - 10)
        #expect(abs(scene.shapes(at: .playing(2))[0].width - 48) < 1e-6)
    }

    @Test func aBarAroundASwapGrowsWithIt() throws {
        let scene = try RenderRequest(monospaced: "a <u><swap>b|cccc</swap></u> d").scene
        #expect(abs(scene.shapes(at: .still)[0].width - 12) < 0.05)
        #expect(abs(scene.shapes(at: Self.whileSecondShows)[0].width - 48) < 0.05)
    }

    @Test func aSwapCannotBeInATextThatChanges() {
        let options = ["markup": "true", "effect": "transition"]
        #expect(
            complaint { try RenderRequest(["<swap>a|b</swap>", "c"], options).scene }.contains(
                "changes as a whole"))
    }

    @Test func tooManyAlternativesAreRefused() {
        let swap = Swap((0..<600).map { Phrase("w\($0)") })
        #expect(complaint { try Heading { swap }.svg() }.contains("limit of 1,000,000"))
    }

    @Test(.runsPrograms) func theOpeningSentenceGzipsToUnderFourAndAHalfKilobytes() throws {
        let bytes = try RenderRequest(markup: RenderRequest.heroMarkup, ["enter": "rise"]).asset.bytes
        #expect(try run(["gzip", "-9"], input: bytes).bytes.count < 4500)
    }

    /// Letters are 12 px apart, so two that are within 6 px lie half over each other.
    @Test(
        arguments: ["left", "center", "right"],
        ["transition", "typewriter", "roll", "morph", "slide", "split-flap"])
    func neighboursNeverPassOverAWordThatCanStillBeRead(alignment: String, effect: String) throws {
        let markup = #"XX <swap effect="\#(effect)">manufacture|do|it over</swap> YY"#
        let scene = try RenderRequest(monospaced: markup, ["align": alignment]).scene
        for time in stride(from: 0, to: scene.period, by: 0.01) {
            let readable = scene.visible(at: .playing(time)).filter {
                $0.opacity > 0.6 && $0.ink.height > 0.4 * $0.glyph.bounds.applying($0.transform).height
            }
            let neighbours = readable.filter { $0.character == "X" || $0.character == "Y" }
            let letters = readable.filter { $0.character != "X" && $0.character != "Y" }
            let nearest = neighbours.flatMap { neighbour in
                letters.map { abs($0.origin.x - neighbour.origin.x) }
            }
            #expect(nearest.min() ?? .infinity > 6, "at \(time)")
        }
    }

    /// "abcdefgh" takes 0.32 s to delete, from 1.5 s on, and the caret then waits for 0.5 s.
    @Test func aHighlightWaitsForItsWordToBeTyped() throws {
        let scene = try RenderRequest(
            monospaced: #"<swap effect="typewriter">abcdefgh|<mark>i</mark></swap>"#
        ).scene
        let caretAlone = scene.shapes(at: .playing(2.05))
        #expect(caretAlone.allSatisfy { $0.width < 6 })
        #expect(scene.shapes(at: .playing(2.5)).contains { $0.width > 12 })
    }

    @Test(arguments: ["<mark>ab</mark><mark>cd</mark>", "<mark>אב</mark><mark>גד</mark>"])
    func highlightsThatMeetDoNotOverlap(markup: String) throws {
        let scene = try RenderRequest(markup: markup, ["effect": "none"]).scene
        let bands = scene.shapes(at: .still).sorted { $0.minX < $1.minX }
        #expect(abs(bands[0].maxX - bands[1].minX) < 1e-6)
    }

    /// Each second alternative is one letter, or 12 px, longer.
    @Test func manySwapsAddUpAndTheFileGrowsInStepWithThem() throws {
        func request(swaps count: Int) throws -> RenderRequest {
            let markup = String(repeating: "<swap>a|bb</swap> c ", count: count) + "Z"
            return try RenderRequest(monospaced: markup, ["align": "left"])
        }
        let scene = try request(swaps: 10).scene
        let shift =
            try scene.visible("Z", at: Self.whileSecondShows).origin.x
            - scene.visible("Z", at: .still).origin.x
        #expect(abs(shift - 120) < 1e-6)
        #expect(try request(swaps: 80).markup.utf8.count < 9 * request(swaps: 10).markup.utf8.count)
    }

    @Test func aSecondEffectOnAPhraseKeepsTheFirst() throws {
        let heading = Heading { Phrase("a").effect(.wave()).effect(.rise()) }
        #expect(Set(heading.phrases.flatMap(\.effects).map(\.name)) == ["wave", "rise"])
    }
}

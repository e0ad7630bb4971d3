import GlyphSettings
import Glyphcast
import TestSupport
import Testing

struct CountTests {
    func scene(_ texts: [String], _ options: [String: String] = [:]) throws -> Scene {
        try RenderRequest(
            texts, options.merging(["effect": "count", "duration": "2", "design": "monospaced"]) { $1 }
        ).scene
    }

    /// What is shown, every 20 ms.
    func shown(_ texts: [String], _ options: [String: String] = [:]) throws -> [String] {
        let scene = try scene(texts, options)
        return stride(from: 0.001, to: 2.1, by: 0.02).map { scene.line(at: .playing($0)) }
    }

    @Test(arguments: [
        (["0", "12,500"], #"\d{1,3}(,\d{3})?"#), (["$0.00", "$1,250.50"], #"\$\d{1,3}(,\d{3})?\.\d\d"#),
        (["0,0%", "99,9%"], #"\d{1,2},\d%"#), (["0", "1.000.000"], #"\d{1,3}(\.\d{3})*"#),
        (["0", "12,34,567"], #"(\d{1,2},)?(\d\d,)?\d{1,3}"#), (["000", "250"], #"\d{3}"#),
        (["2026", "1990"], #"\d{4}"#),
    ])
    func theNumbersBetweenAreWrittenAsTheTextsAre(texts: [String], pattern: String) throws {
        let shown = try shown(texts)
        let form = try Regex(pattern)
        #expect(shown.first == texts[0])
        #expect(shown.last == texts[1])
        #expect(shown.filter { $0.wholeMatch(of: form) == nil } == [])
        #expect(Set(shown).count >= 20)
        let values = shown.compactMap { Int($0.filter(\.isNumber)) }
        #expect(values == values.sorted() || values == values.sorted(by: >))
    }

    @Test func aCountPassesThroughZero() throws {
        #expect(try shown(["-2", "2"]).uniqued { $0 } == ["-2", "-1", "0", "1", "2"])
    }

    @Test func theDigitsAreThoseOfTheTexts() throws {
        let texts = try RenderRequest(["٠", "٣٠٠"], ["effect": "count"]).styledTexts.map(\.string)
        #expect(texts.count > 20)
        #expect(texts.joined().allSatisfy { ("٠"..."٩").contains($0) })
    }

    @Test func theStillAndTheNameAreTheLastNumber() throws {
        let scene = try scene(["0", "12,500"])
        #expect(scene.label == "12,500")
        for moment in [Moment.still, .reduced(0), .reduced(9), .playing(2.001), .playing(999)] {
            #expect(scene.line(at: moment) == "12,500")
        }
    }

    @Test func aCountRunsInASentence() throws {
        let scene = try RenderRequest(monospaced: #"Over <swap effect="count">0|<b>900</b></swap> sold"#)
            .scene
        #expect(scene.label == "Over 900 sold")
        #expect(scene.line(at: .playing(0)) == "Over0sold")
        #expect(scene.line(at: .playing(99)) == "Over900sold")
    }

    @Test func aTextWithNoNumberIsRefused() {
        #expect(complaint { try scene(["0", "many"]) }.contains("number"))
    }

    @Test(.runsPrograms, arguments: ["12,500", "12,500,000", "12,500,000,000"])
    func theFileIsSmallWhateverTheNumber(last: String) throws {
        let bytes = try RenderRequest(["0", last], ["effect": "count", "duration": "2"]).asset.bytes
        #expect(try run(["gzip", "-9"], input: bytes).bytes.count < 4000)
    }
}

import GlyphSettings
import Glyphcast
import TestSupport
import Testing

struct WavyEdgeTests {
    func request(_ texts: [String], _ options: [String: String]) throws -> RenderRequest {
        try RenderRequest(texts, ["background": "black", "wavy-edge": "bottom"].merging(options) { $1 })
    }

    /// For each column, how many rows at the top, and at the bottom, are not wholly covered.
    func gaps(in picture: Picture) -> (top: [Int], bottom: [Int]) {
        let columns = (0..<picture.width).map { x in (0..<picture.height).map { picture[x, $0][3] == 255 } }
        return (columns.map { $0.prefix { !$0 }.count }, columns.map { $0.reversed().prefix { !$0 }.count })
    }

    @Test(arguments: [("top", true, false), ("bottom", false, true), ("both", true, true)])
    func onlyTheChosenEdgesAreWavyAndMove(edge: String, atTop: Bool, atBottom: Bool) throws {
        let scene = try request([], ["wavy-edge": edge, "canvas": "300x40"]).scene
        #expect(scene.size == (300, 40))
        let first = try gaps(in: scene.picture(at: .playing(0)))
        let later = try gaps(in: scene.picture(at: .playing(2)))
        #expect((Set(first.top).count > 3) == atTop)
        #expect((Set(first.bottom).count > 3) == atBottom)
        #expect((first.top != later.top) == atTop)
        #expect((first.bottom != later.bottom) == atBottom)
        #expect(try scene.picture(at: .reduced(2)) == scene.picture(at: .still))
    }

    @Test(arguments: [[:], ["canvas": "200x60"]]) func theWavesNeverReachTheText(options: [String: String])
        throws
    {
        let scene = try request(
            ["gyp"], options.merging(["wavy-edge": "both", "effect": "none", "padding": "0"]) { $1 }
        ).scene
        let ink = scene.visible(at: .still).union { $0.glyph.bounds.applying($0.transform) }
        for time in [0.0, 2, 4, 6] {
            let picture = try scene.picture(at: .playing(time))
            let gaps = gaps(in: picture)
            #expect(try Double(#require(gaps.top.max())) <= ink.minY * scene.zoom + 1)
            #expect(try Double(picture.height - #require(gaps.bottom.max())) >= ink.maxY * scene.zoom - 1)
        }
    }

    @Test(arguments: [
        ["effect": "none"], ["effect": "bounce"], ["effect": "fade"], ["enter": "fade", "effect": "wave"],
    ])
    func aGIFHoldsAWholeNumberOfWaves(options: [String: String]) throws {
        let heading = try request(["a"], options.merging(["color": "black"]) { $1 }).heading
        let scene = try Renderer().render(heading, as: Export(.gif)).output.scene
        let length = scene.duration.isFinite ? scene.duration : scene.period
        #expect(scene.startsOver || scene.leadIn == 0)
        #expect(
            try scene.picture(at: .playing(length - 1e-4)).largestDifference(
                from: scene.picture(at: .playing(0))) <= 8)
    }

    @Test func wavesGoOnAfterAnEntranceButStopWithAFiniteRepeat() throws {
        let endless = try request(["a"], ["effect": "fade"]).scene
        #expect(try endless.picture(at: .playing(100)) != endless.picture(at: .playing(101)))
        let finite = try request(["a"], ["effect": "bounce", "repeat": "2"]).scene
        #expect(try finite.picture(at: .playing(100)) == finite.picture(at: .playing(101)))
    }

    @Test(arguments: AnimationSyntax.names) func aBandWithNoTextIsValidAndHasAName(syntax: String) throws {
        let request = try request([], ["animation": syntax])
        #expect(try Validator().validate(request.markup).map(\.message) == [])
        #expect(try request.asset.label == "Waves")
    }

    @Test func withNoBackgroundATextIsStillNeeded() {
        #expect(complaint { try RenderRequest([], ["wavy-edge": "top"]).scene }.contains("needs a text"))
    }
}

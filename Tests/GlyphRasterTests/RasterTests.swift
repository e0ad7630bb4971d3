import Foundation
import GlyphSettings
import Glyphcast
import TestSupport
import Testing

struct RasterTests {
    func bytes(_ texts: [String], _ options: [String: String]) throws -> [UInt8] {
        try RenderRequest(texts, options).asset.bytes
    }

    @Test func aSquaresCoverageIsItsAreaAndAlphaIsKept() throws {
        // The full block of JetBrains Mono is a plain rectangle.
        let recipe = try RenderRequest(
            ["█"],
            [
                "design": "monospaced", "effect": "none", "format": "png", "size": "33.3",
                "color": "#00000080", "scale": "3",
            ])
        let box = try recipe.scene.sightings(at: .still)[0].glyph.bounds
        let picture = try Picture(png: recipe.asset.bytes)
        #expect(abs(picture.ink / (box.width * box.height * 9 * 128 / 255) - 1) < 0.005)
        #expect(picture[0, 0][3] == 0)
        #expect(picture[picture.width / 2, picture.height / 2] == [0, 0, 0, 128])
    }

    @Test(.runsPrograms, arguments: ["7", "25", "30", "120"]) func delaysAreAtLeastTwoAndAddUpToThePeriod(
        rate: String
    )
        throws
    {
        let gif = try GIFInfo(bytes(["Boing!"], ["format": "gif", "fps": rate, "scale": "0.5"]))
        #expect(gif.delays.reduce(0, +) == 162)
        #expect(gif.delays.allSatisfy { $0 >= 2 })
        #expect(gif.plays == nil)
    }

    @Test(.runsPrograms) func equalFramesAreMergedAndAVeryLongOneIsSplit() throws {
        let gif = try GIFInfo(
            bytes(["a", "b"], ["format": "gif", "effect": "transition", "hold": "700", "scale": "0.5"]))
        #expect(gif.delays.reduce(0, +) == 140_100)
        #expect(gif.delays.count < 32)
    }

    @Test(.runsPrograms, arguments: [("bounce", 3, 122), ("wave", 1, 375)])
    func aFiniteRepeatStoresRoundsThatAreAlikeOnce(
        effect: String, plays: Int, length: Int
    ) throws {
        let gif = try GIFInfo(bytes(["a"], ["format": "gif", "effect": effect, "repeat": "3", "scale": "1"]))
        #expect(gif.plays == plays)
        #expect(gif.delays.reduce(0, +) == length)
    }

    /// The counter of a GIF holds 65,535 plays.
    @Test(.runsPrograms, arguments: [(65_535, 65_535, 1), (70_000, 35_000, 2), (1_000_000, 62_500, 16)])
    func veryManyRepeatsStoreOnlyAFewRounds(repeats: Int, plays: Int, rounds: Int) throws {
        let gif = try GIFInfo(bytes(["a"], ["format": "gif", "repeat": "\(repeats)", "scale": "1"]))
        #expect(gif.plays == plays)
        #expect(abs(gif.delays.reduce(0, +) - 122 * rounds) < rounds)
    }

    @Test(.runsPrograms, arguments: [([:], 255), (["matte": "white"], 0), (["format": "webp"], 0)])
    func aWavyEdgeLiesOnTheMatteUnlessTransparencyIsAskedFor(options: [String: String], alpha: Int) throws {
        let look = ["format": "gif", "template": "readme-header", "scale": "0.25", "fps": "1"]
        let frame = try Animation(bytes([], look.merging(options) { $1 })).frames[0]
        #expect((0..<frame.width).map { frame[$0, frame.height - 1][3] }.min() == alpha)
    }

    @Test(
        .runsPrograms,
        arguments: [
            ["background": "white"],
            [
                "background": "linear-gradient(to bottom right, #FF9500, #FF2D55)", "color": "white",
                "size": "24", "weight": "900",
            ],
            [
                "background": "linear-gradient(#32ADE6, #007AFF, #5856D6)", "color": "white", "size": "20",
                "effect": "wave",
            ],
        ])
    func gifFramesAreCloseToTheExactPictures(look: [String: String]) throws {
        let gif = try GIFInfo(bytes(["Hop"], look.merging(["format": "gif"]) { $1 }))
        let period = try RenderRequest(["Hop"], look).scene.period
        for index in [0, 5, 12] {
            let time = Double(gif.delays[..<index].reduce(0, +)) / Double(gif.delays.reduce(0, +)) * period
            let exact = try Picture(
                png: bytes(
                    ["Hop"], look.merging(["format": "png", "quality": "100", "at": "\(time)"]) { $1 }))
            let frame = try gif.frame(index)
            #expect(frame.largestDifference(from: exact) <= 32)
            #expect(frame.difference(from: exact) < 0.01)
            // The margin has no text, so it shows the background alone: no band, and no change between frames.
            let margins = try [frame, exact, gif.frame(0)].map {
                $0.cropped(x: 0, y: 0, width: 8, height: frame.height)
            }
            #expect(margins[0].largestDifference(from: margins[1]) <= 3)
            #expect(margins[0] == margins[2])
        }
    }

    @Test(.runsPrograms) func theSampleGIFIsSmallAndGifsicleGainsLittle() throws {
        let gif = try bytes(["Hop in sequence"], ["weight": "900", "color": "#1c1c1e", "format": "gif"])
        #expect(gif.count <= 85_000)
        #expect(Double(try run(["gifsicle", "-O3"], input: gif).bytes.count) > 0.95 * Double(gif.count))
    }

    @Test(arguments: [
        (["size": "4000", "scale": "2"], "16,384 px a side"),
        (["size": "400", "pause": "3000"], "4 billion pixels"),
        (["effect": "wave", "repeat": "1000000"], "4 billion pixels"),
    ])
    func aRasterPastTheLimitsIsRefused(options: [String: String], message: String) {
        #expect(
            complaint { try bytes(["Too big"], options.merging(["format": "gif"]) { $1 }) }.contains(message))
    }

    @Test func whatPixelsCannotExpressGetsAWarning() throws {
        let heading = try RenderRequest(
            ["a"], ["trigger": "click", "dark-color": "red", "color": "currentColor"]
        )
        .heading
        #expect(try heading.export(Export(.png)).warnings.count == 3)
    }

    @Test(.runsPrograms, arguments: 0..<12) func anyHeadingGivesAReadableGIFAndTheSameBytesTwice(seed: Int)
        throws
    {
        var recipe = try RenderRequest(seed: seed)
        let size = try recipe.scene.size
        recipe.export = Export(.gif, scale: 60 / Double(max(size.width, size.height)), framesPerSecond: 2)
        let gif = try recipe.asset.bytes
        #expect(try GIFInfo(gif).size.contains("60"))
        #expect(try recipe.asset.bytes == gif)
    }
}

import GlyphSettings
import Glyphcast
import TestSupport
import Testing

struct GIFQualityTests {
    /// How far each square of 3 by 3 pixels is from its true colour, for the squares with no edge in or beside them.
    func errorsWhereSmooth(in frame: Picture, from exact: Picture) -> [Int] {
        let errors = frame.colorDifferences(from: exact)
        let columnCount = exact.width / 3 + 1
        return errors.indices.filter { square in
            let x = square % columnCount * 3
            let y = square / columnCount * 3
            guard x >= 3, y >= 3, x + 5 < exact.width, y + 5 < exact.height else { return false }
            let middle = exact[x + 1, y + 1]
            return (y - 3...y + 5).allSatisfy { row in
                (x - 3...x + 5).allSatisfy { zip(exact[$0, row], middle).allSatisfy { abs($0 - $1) <= 12 } }
            }
        }.map { errors[$0] }
    }

    @Test(.runsPrograms) func aHeroOnAPhotoIsSmallAndSmoothAndDoesNotCrawl() throws {
        func hero(_ format: String) throws -> [UInt8] {
            try RenderRequest([], file: TestPhoto.hero, as: "template", ["format": format]).asset.bytes
        }
        let gif = try hero("gif")
        #expect(gif.count < 600_000)

        let frames = try Animation(gif).frames
        let last = try #require(frames.last)
        #expect([last.width, last.height] == [1200, 600])
        let errors = try errorsWhereSmooth(in: last, from: Picture(png: hero("png")))
        #expect(errors.count { $0 > 6 } < errors.count / 100)

        // Nothing is ever drawn along the left edge or the bottom.
        func margins(of frame: Picture) -> [Picture] {
            [
                frame.cropped(x: 0, y: 0, width: 100, height: 600),
                frame.cropped(x: 0, y: 540, width: 1200, height: 60),
            ]
        }
        #expect(frames.allSatisfy { margins(of: $0) == margins(of: last) })
    }

    @Test(
        .runsPrograms,
        arguments: [
            ["template": "hero", "canvas": "600x300", "repeat": "1"], ["template": "neon", "repeat": "1"],
        ])
    func aGradientOrAGlowHasNoSeamAndNoRing(look: [String: String]) throws {
        func bytes(_ options: [String: String]) throws -> [UInt8] {
            try RenderRequest([], look.merging(options) { $1 }).asset.bytes
        }
        let last = try #require(Animation(bytes(["format": "gif", "fps": "3"])).frames.last)
        let errors = try errorsWhereSmooth(
            in: last, from: Picture(png: bytes(["format": "png", "quality": "100", "at": "1000"])))
        #expect(errors.max() ?? 255 <= 4)
    }

    @Test(.runsPrograms, arguments: ["white", "linear-gradient(white, silver)"])
    func smallTextKeepsItsColourOnALargeCanvas(
        background: String
    ) throws {
        let options = [
            "format": "gif", "canvas": "1900x1000", "scale": "1", "background": background, "color": "red",
            "size": "14",
            "effect": "none",
        ]
        let frame = try #require(Animation(RenderRequest(["Hi there"], options).asset.bytes).frames.last)
        #expect(frame.count(near: [255, 0, 0], distance: 4) > 20)
    }

    @Test(.runsPrograms) func smallTextKeepsItsVeryColourBesideAnEmojiOfNearlyThatColour() throws {
        let options = [
            "format": "gif", "scale": "1", "effect": "none", "size": "24", "weight": "500",
            "color": "#ff5a1f",
        ]
        let frame = try Animation(RenderRequest(["acme.com 🦊"], options).asset.bytes).frames[0]
        #expect(frame.count(near: [0xFF, 0x5A, 0x1F], distance: 0) > 100)
    }

    @Test(.runsPrograms, arguments: ["20", "23", "26", "31"]) func aThinLineKeepsItsColourInAStillGIF(
        size: String
    ) throws {
        let text = """
            Everything in the shop is on sale today
            Was <s line-color="red">$100</s> and is now $50
            while our stocks last, in all our stores
            and on the web until Sunday night
            """
        func bytes(_ format: String) throws -> [UInt8] {
            let options = [
                "format": format, "markup": "true", "effect": "none", "size": size, "color": "navy",
                "background": "white",
            ]
            return try RenderRequest([text], options).asset.bytes
        }
        let frame = try #require(Animation(bytes("gif")).frames.first)
        let errors = try frame.colorDifferences(from: Picture(png: bytes("png")))
        #expect(errors.max() ?? 255 <= 27)
    }

    /// With a short hold no frame stays on show, and so most colours are in no frame of the first sample.
    @Test(.runsPrograms, arguments: [("1.5", 1), ("0.1", 18)]) func eachOfManyTextsKeepsItsOwnColour(
        hold: String, tolerance: Int
    ) throws {
        let colors = [
            [255, 0, 0], [0, 128, 0], [0, 0, 255], [255, 165, 0], [128, 0, 128], [0, 128, 128],
            [255, 0, 255], [0, 0, 0],
            [0, 255, 255], [0, 255, 0], [128, 64, 0], [255, 255, 0],
        ]
        let texts = colors.map { #"<span color="rgb(\#($0[0]),\#($0[1]),\#($0[2]))">HH</span>"# }
        let options = [
            "format": "gif", "markup": "true", "effect": "transition", "hold": hold, "weight": "900",
            "scale": "1", "fps": "20",
        ]
        let frames = try Animation(RenderRequest(texts, options).asset.bytes).frames
        for color in colors {
            #expect(frames.contains { $0.count(near: color, distance: tolerance) > 200 }, "\(color)")
        }
    }

    @Test(.runsPrograms) func aTransparentGIFLeavesNoTrailAndHasItsEdgesOnTheMatte() throws {
        let look = [
            "effect": "wave", "speed": "1", "background": "transparent", "color": "#f00", "scale": "1",
        ]
        let options = ["format": "gif", "fps": "10", "matte": "#00f"]
        let frames = try Animation(RenderRequest(["Hi"], look.merging(options) { $1 }).asset.bytes).frames
        #expect(frames.count == 10)
        for (index, frame) in frames.enumerated() {
            let still = ["format": "png", "quality": "100", "at": "\(Double(index) / 10)"]
            let exact = try Picture(png: RenderRequest(["Hi"], look.merging(still) { $1 }).asset.bytes)
            let isRight = (0..<frame.width * frame.height).allSatisfy { place in
                let pixel = frame[place % frame.width, place / frame.width]
                let alpha = exact[place % frame.width, place / frame.width][3]
                if pixel[3] == 0 { return alpha <= 2 }
                return alpha > 0 && zip(pixel, [alpha, 0, 255 - alpha]).allSatisfy { abs($0 - $1) <= 32 }
            }
            #expect(isRight, "frame \(index)")
        }
    }

    @Test(arguments: ["apng", "webp", "gif"]) func aSlowMotionCostsNoMoreThanWhatChanges(format: String)
        throws
    {
        let sizes = try ["3", "30"].map {
            try RenderRequest(["Hello"], ["format": format, "pause": $0]).asset.bytes.count
        }
        #expect(sizes[1] < sizes[0] * 3 / 2)
    }
}

import GlyphPixels
import GlyphSettings
import Glyphcast
import TestSupport
import Testing

@testable import GlyphCodecs

struct QualityTests {
    static let card = [
        "canvas": "600x315", "scale": "1", "size": "48", "color": "white", "effect": "none", "format": "png",
    ]
    static let rasterFormats = ["png", "jpeg", "gif", "webp", "apng", "mp4", "webm", "mov"]

    func bytes(_ look: [String: String], _ options: [String: String] = [:]) throws -> [UInt8] {
        try RenderRequest(look["template"] == nil ? ["Far from the crowd"] : [], look.merging(options) { $1 })
            .asset.bytes
    }

    @Test(arguments: ["linear-gradient(135deg, navy, teal)", "radial-gradient(#312e81, #0f172a)"])
    func aCardOnAGradientHasAPaletteAndLosesLittle(background: String) throws {
        let usual = try bytes(Self.card, ["background": background])
        let exact = try bytes(Self.card, ["background": background, "quality": "100"])
        #expect(try Picture(png: usual).decibels(against: Picture(png: exact)) >= 45)
        // As the specification has it, byte 25 is the type of colour: 3 for a palette, and 2 for red, green and blue.
        #expect([usual[25], exact[25]] == [3, 2])
        #expect(usual.count < exact.count)
    }

    @Test(arguments: [["color": "#c00"], ["background-image": TestPhoto.landscape]])
    func aPNGOfFewColorsOrOfAPhotoIsExact(look: [String: String]) throws {
        let usual = try Picture(png: bytes(Self.card, look))
        #expect(try usual == Picture(png: bytes(Self.card, look.merging(["quality": "100"]) { $1 })))
    }

    /// Each kind of content makes another filter the best.
    @Test(arguments: 0..<12) func libpngReadsThePixelsThatWereWritten(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        var surface = Surface(Region(columns: 0..<random.integer(1...90), rows: 0..<random.integer(1...140)))
        let noise = surface.region.columns.map { _ in random.integer(0...255) }
        for y in surface.region.rows {
            for x in surface.region.columns {
                let level = [random.integer(0...1), noise[x] + y * y, noise[x] + noise[y % noise.count]][
                    seed % 3]
                let alpha: UInt32 = seed < 6 || (x + y) % 7 > 0 ? 255 : 0
                let color = UInt32(level & 255) | UInt32(x) << 8 | UInt32(y) << 16
                surface.pixels[surface.region.index(x, y)] = Pixel(straightBits: color | alpha << 24)
            }
        }
        let expected = surface.pixels.flatMap { [$0.red, $0.green, $0.blue, $0.alpha].map(UInt8.init) }
        #expect(try Picture(png: PNG(.full(surface)).file).bytes == expected)
    }

    /// A blended pixel may be 27 levels off in its colour, and as much again in its alpha.
    @Test(.runsPrograms, arguments: ["webp", "apng"], ["sticker", "sunset", "ticker", "ocean"])
    func aFilmWithAPaletteIsNearTheExactOneOnAnyPage(format: String, template: String) throws {
        let look = ["template": template, "format": format, "scale": "1", "fps": "5"]
        let usual = try Animation(bytes(look, ["quality": "90"]))
        let exact = try Animation(bytes(look, ["quality": "100"]))
        #expect(abs(usual.duration - exact.duration) < 1e-9)
        for (index, frame) in usual.frames.enumerated() {
            let same = try #require(
                exact.frames.indices.last { exact.start(ofFrame: $0) <= usual.start(ofFrame: index) + 1e-9 })
            for grey in [0, 255] {
                let (shown, wanted) = (frame.laid(onGrey: grey), exact.frames[same].laid(onGrey: grey))
                #expect(shown.largestDifference(from: wanted) <= 54)
                #expect(shown.decibels(against: wanted) > 34)
            }
        }
    }

    @Test(arguments: ["bounce-demo", "editorial", "neon", "sunset"]) func aWebPIsAboutAsSmallAsItsGIF(
        template: String
    )
        throws
    {
        let sizes = try ["webp", "gif"].map { try bytes(["template": template, "format": $0]).count }
        #expect(Double(sizes[0]) <= 1.1 * Double(sizes[1]))
    }

    @Test(
        .runsPrograms, arguments: rasterFormats,
        [["template": "sunset"], ["background-image": TestPhoto.landscape]])
    func aLowerQualityGivesASmallerFile(format: String, look: [String: String]) throws {
        let small = ["format": format, "canvas": "120x60", "fps": "5"].merging(look) { $1 }
        let sizes = try ["100", "60", "10"].map { try bytes(small, ["quality": $0]).count }
        #expect(sizes[0] > sizes[1] && sizes[1] > sizes[2], "\(sizes)")
    }

    @Test(.runsPrograms, arguments: rasterFormats, [0.5, 0.8]) func aBudgetIsKeptAndMostOfItIsUsed(
        format: String, share: Double
    ) throws {
        var request = try RenderRequest(
            [], ["template": "sunset", "format": format, "canvas": "160x90", "quality": "90"])
        let budget = Int(share * Double(try request.asset.bytes.count))
        request.export.maxBytes = budget
        let fitted = try request.heading.export(request.export)
        #expect((budget * 8 / 10...budget).contains(fitted.output.bytes.count))
        #expect(fitted.warnings.contains { $0.message.contains("this lowered the quality") })
    }

    @Test func aBudgetThatIsMetAlreadyChangesNothingAndOneThatCannotBeIsRefused() throws {
        let plain = try bytes(Self.card)
        #expect(try bytes(Self.card, ["max-bytes": "\(plain.count)"]) == plain)
        #expect(complaint { try bytes(Self.card, ["max-bytes": "100"]) }.contains("png cannot fit 100 bytes"))
    }

    @Test(arguments: [0, 101, .nan]) func aQualityOutOfRangeIsRefused(quality: Double) {
        var export = Export(.png)
        export.quality = quality
        #expect(complaint { try Heading("a").export(export) }.contains("quality"))
    }

    @Test(.runsPrograms) func aWebPThatNoPaletteComesCloseToIsExact() throws {
        let look = [
            "format": "webp", "color": "linear-gradient(90deg, #e01e5a, #36c5f0)", "shadow": "0 4 16 #000a",
            "fps": "5",
        ]
        let files = try ["90", "100"].map {
            try RenderRequest(["Sale 🎉🦊🌈"], look.merging(["quality": $0]) { $1 }).asset.bytes
        }
        #expect(files[0] == files[1])
    }

    /// A delay of over 65 seconds is stored as several frames.
    @Test(.runsPrograms, arguments: ["webp", "apng"]) func aLongRestDoesNotDarkenWhatIsTranslucent(
        format: String
    ) throws {
        let look = [
            "format": format, "quality": "90", "effect": "fade", "duration": "0.1", "repeat": "forever",
            "pause": "700",
            "color": "#0008", "fps": "2", "scale": "1",
        ]
        let frames = try Animation(RenderRequest(["Hi"], look).asset.bytes).frames
        #expect(frames.count > 2 && frames.compactMap { $0.darkness.max() }.max() == 0x88)
    }

    @Test(.runsPrograms) func aFlatLogoDoesNotMakeAWebPLossy() throws {
        let template = """
            background: "#1264a3"
            rows:
              - {image: \(TestPhoto.logo), width: 110}
              - {text: Acme rocks, color: "#e01e5a", effect: bounce}
            """
        func file(_ quality: String) throws -> [UInt8] {
            try RenderRequest(
                [], file: template, as: "template", ["format": "webp", "fps": "5", "quality": quality]
            ).asset.bytes
        }
        let (usual, exact) = (try file("90"), try file("100"))
        #expect(usual.count < exact.count)
        #expect(
            try zip(Animation(usual).frames, Animation(exact).frames).allSatisfy {
                $0.largestDifference(from: $1) <= 27
            })
    }

    @Test(.runsPrograms) func lettersLeaveNoTrailOnAPhotoInAWebP() throws {
        let look = [
            "format": "webp", "background-image": TestPhoto.landscape, "color": "#0f0", "canvas": "400x120",
        ]
        let frames = try Animation(bytes(look)).frames
        let exact = try Animation(bytes(look, ["quality": "100"])).frames
        // Above the letters at rest, only the photo is left of their hop.
        let tops = try [frames, exact].map {
            try #require($0.last).cropped(x: 0, y: 0, width: 800, height: 84)
        }
        #expect(tops[1].count(near: [0, 255, 0], distance: 100) == 0)
        #expect(tops[0].colorDifferences(from: tops[1]).max() ?? 255 <= 12)
    }

    @Test(arguments: [0.5, 0.75, 0.9]) func aPNGOfAPhotoUsesMostOfItsBudget(share: Double) throws {
        let look = Self.card.merging(["background-image": TestPhoto.landscape]) { $1 }
        let budget = Int(share * Double(try bytes(look).count))
        #expect((budget * 8 / 10...budget).contains(try bytes(look, ["max-bytes": "\(budget)"]).count))
    }

    @Test func anOpaqueBackgroundMakesUpNoDarkVariant() throws {
        let request = try RenderRequest(
            ["Hi"], ["background": "#1264a3", "color": "#e01e5a", "format": "gif"])
        #expect(try request.heading.export(request.export).warnings.isEmpty)
    }
}

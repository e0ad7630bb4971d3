import GlyphSettings
import Glyphcast
import TestSupport
import Testing

struct PhotoTests {
    static let kinds =
        [
            "plain.png", "plain.jpg", "progressive.jpg", "cmyk.jpg", "palette.png", "deep.png", "lossy.webp",
            "lossless.webp", "jpeg-named.png", "fifty-megapixels.jpg", "profiled.jpg", "profiled.png",
            "profiled.webp",
        ] + (2...8).flatMap { value in ["jpg", "png", "webp"].map { "turned-\(value).\($0)" } }

    func request(_ name: String, _ options: [String: String] = [:]) throws -> RenderRequest {
        let usual = [
            "background-image": try TestPhoto.path(name), "canvas": "48x32", "color": "#0000",
            "effect": "none",
            "format": "png", "scale": "1", "padding": "0",
        ]
        return try RenderRequest(["."], usual.merging(options) { $1 })
    }

    func picture(_ name: String, _ options: [String: String] = [:]) throws -> Picture {
        try Picture(png: request(name, options).asset.bytes)
    }

    func isNear(_ pixel: [Int], _ color: [Int], within tolerance: Int = 4) -> Bool {
        zip(pixel, color).allSatisfy { abs($0 - $1) <= tolerance }
    }

    @Test(.runsPrograms, arguments: kinds) func aPhotoIsUprightAndInItsOwnColorsHoweverItWasSaved(
        name: String
    ) throws {
        let picture = try picture(name)
        let quarters = [picture[12, 8], picture[36, 8], picture[12, 24], picture[36, 24]]
        #expect(zip(quarters, TestPhoto.colors).allSatisfy { isNear($0, $1) }, "\(quarters)")
    }

    @Test(.runsPrograms) func aGreyPhotoHasItsLuma() throws {
        // ITU-R BT.601 gives 0.299 · 200 + 0.587 · 30 + 0.114 · 30.
        #expect(isNear(try picture("grey.jpg")[12, 8], [81, 81, 81]))
    }

    @Test(
        .runsPrograms,
        arguments: [("plain.png", "left", 0), ("plain.png", "100% 50%", 1), ("turned-6.jpg", "right", 1)])
    func theFocalPointChoosesWhatStaysInView(name: String, point: String, column: Int) throws {
        let picture = try picture(name, ["canvas": "16x32", "focal-point": point])
        for x in [1, 14] {
            #expect(isNear(picture[x, 8], TestPhoto.colors[column]))
            #expect(isNear(picture[x, 24], TestPhoto.colors[column + 2]))
        }
    }

    @Test(.runsPrograms, arguments: [("black", 0.5), ("#00000033", 0.8)]) func aScrimVeilsThePhoto(
        scrim: String, left: Double
    ) throws {
        let expected = TestPhoto.colors[0].map { Int(Double($0) * left) }
        #expect(isNear(try picture("plain.png", ["scrim": scrim])[12, 8], expected, within: 1))
    }

    @Test(.runsPrograms) func fineDetailShrinksToItsMeanAndMakesNoPattern() throws {
        #expect(try picture("stripes.png").count(near: [128, 128, 128], distance: 8) == 48 * 32)
    }

    @Test(.runsPrograms) func theColorOfWhatIsClearDoesNotSeepIn() throws {
        let picture = try picture("half-clear.png", ["canvas": "27x9"])
        let shown = (0..<27).map { picture[$0, 4] }.filter { $0[3] > 0 }
        #expect(shown.contains { $0[3] < 255 })
        #expect(shown.allSatisfy { $0[1] == 0 })
    }

    @Test(.runsPrograms) func aLargePhotoIsEmbeddedAtTwiceTheCanvas() throws {
        let svg = try request("fifty-megapixels.jpg", ["format": "svg", "canvas": "600x200"]).markup
        let data = try #require(svg.firstMatch(of: /data:image\/jpeg;base64,([^"]+)/)?.1)
        let embedded = try Animation(run(["base64", "-d"], input: Array(data.utf8)).bytes).frames[0]
        #expect([embedded.width, embedded.height] == [1200, 400])
        #expect(Validator().validate(svg).filter { $0.severity == .error }.isEmpty)
    }

    @Test(
        .runsPrograms,
        arguments: [
            ("too-many-pixels.png", "is 20000x20000, past the limit of 120 megapixels"),
            ("too-wide.png", "past the limit of 65,500 pixels a side"), ("other.gif", "is a GIF"),
            ("absent.jpg", "no such file"),
        ]) func aRefusalNamesTheFileAndTheCause(name: String, cause: String)
    {
        let message = complaint { try picture(name) }
        #expect(message.contains(name) && message.contains(cause), "\(message)")
    }

    @Test(
        .runsPrograms,
        arguments: ["plain.png", "plain.jpg", "progressive.jpg", "lossy.webp", "lossless.webp"])
    func aFileThatIsCutShortIsRefused(name: String) throws {
        let whole = try [UInt8](contentsOf: TestPhoto.path(name))
        let folder = try Folder()
        var random = SeededRandom(seed: whole.count)
        for round in 0..<12 {
            // The last bytes of a file hold no pixels.
            let count = random.integer(0...whole.count - 24)
            let path = try folder.write("cut\(round)", Array(whole.prefix(count)))
            #expect(complaint { try picture(name, ["background-image": path]) }.contains(path), "\(count)")
        }
    }

    @Test(.runsPrograms, arguments: ["no-end-marker.jpg", "grey-profile.jpg", "coded-linear.png"])
    func anUntidyPhotoHasItsOwnColors(name: String) throws {
        let picture = try picture(name)
        let quarters = [picture[12, 8], picture[36, 8], picture[12, 24], picture[36, 24]]
        #expect(zip(quarters, TestPhoto.colors).allSatisfy { isNear($0, $1) }, "\(quarters)")
    }
}

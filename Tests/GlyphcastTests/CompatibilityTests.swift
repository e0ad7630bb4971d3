import Foundation
import GlyphFiles
import GlyphPublish
import GlyphSettings
import Glyphcast
import TestSupport
import Testing

/// What the files in `Version1` draw. The expected values are worked out from those files and `docs/motion.md`,
/// and advances are what `hb-shape` gives for Literata at an optical size of 20.
struct CompatibilityTests {
    static let sitePath = Project.root + "/Tests/GlyphcastTests/Version1/glyphcast.yaml"
    static let names = ["plain", "own", "change", "banner"]
    /// Bare and default lengths are for 34 px text, and the site's is 20 px.
    static let lengthScale = 20.0 / 34

    func heading(_ name: String) throws -> Heading {
        let settings = try VersionedFile(path: Self.sitePath, kind: "site", inputs: InputFiles()).settings
        let own = try #require(try settings["headings"]?.children()[name]).children()
        let defaults = try #require(settings["defaults"]).children()
        return try RenderRequest(own.filter { $0.name != "fingerprint" }, defaults: defaults).heading
    }

    /// How far each glyph is from its still place.
    func offsets(in scene: Scene, at time: Double) -> [Point] {
        zip(scene.sightings(at: .playing(time)), scene.sightings(at: .still)).map { $0.origin - $1.origin }
    }

    /// The distances between neighbouring glyphs, in thousandths of an em.
    func advances(of glyphs: some Collection<Sighting>) -> [Double] {
        zip(glyphs, glyphs.dropFirst()).map { (($1.origin.x - $0.origin.x) * 1000 / 20).rounded() }
    }

    @Test func theSiteBuildsTheFilesOfItsHeadings() throws {
        let folder = try Folder()
        let warnings = try SiteBuild(Site(path: Self.sitePath, output: folder.path)).run().warnings
        #expect(warnings.allSatisfy { $0.message.contains("dark variant") })
        let files = try folder.files()
        func withoutFingerprint(_ name: String) -> String { name.replacing(/\.[0-9a-z]{10}/, with: "") }
        #expect(
            files.map(withoutFingerprint) == [
                "banner.svg", "change-dark.svg", "change.svg", "headings.json", "own.svg", "plain.html",
                "plain.png", "plain.svg",
            ])
        #expect(
            try folder.text("headings.json").matches(of: /"alt": "(.*)"/).map(\.1) == [
                "No", "Two lines", "Draft, 1.10", "Top, Below",
            ])
        func svg(_ stem: String) throws -> String {
            try folder.text(#require(files.first { withoutFingerprint($0) == stem + ".svg" }))
        }
        // So the scenes that the other tests look at are those of the files.
        for name in ["plain", "own", "banner"] { #expect(try svg(name) == heading(name).svg()) }
        // The readme kit has a file for each colour scheme.
        #expect(try svg("change").firstMatch(of: /<rect[^>]* fill="(#\w+)"/)?.1 == "#fffff0")
        #expect(try svg("change-dark").firstMatch(of: /<rect[^>]* fill="(#\w+)"/)?.1 == "#111")
    }

    @Test(arguments: zip(names, ["No", "Twolines", "Draft", "TopBelow"]))
    func everyHeadingHasItsTextInTheTemplatesLook(name: String, text: String) throws {
        let scene = try heading(name).scene
        #expect(scene.text(at: .still) == text)
        #expect(scene.background?.light == Paint(hex: 0xFFFFF0))
        #expect(scene.background?.dark == Paint(hex: 0x111111))
        #expect(scene.cornerRadius == 8)
        // A blur radius of 4 px is a σ of 2.
        let shadow = DropShadow(color: .rgba(RGBA(hex: 0, alpha: 0.4)), offset: Point(0, 2), blur: 2)
        var shadowAlone = shadow
        shadowAlone.hidesCaster = true
        #expect(scene.root.contains { $0.shadow == shadow || $0.shadow == shadowAlone })
        #expect(scene.root.contains { $0.fill?.border == Border(color: .rgba(RGBA(hex: 0)), width: 1) })
        for letter in scene.sightings(at: .still) where letter.opacity > 0 {
            #expect(letter.glyph.metrics.size == 20)
            let fill = try #require(letter.fill)
            guard case .gradient(let gradient) = fill.light.kind else { throw TestFailure("not a gradient") }
            #expect(gradient.stops.map(\.color.css) == ["#ff2d55", "#008080"])
            #expect(gradient.stops.map(\.position) == [0, 0.8])
            let line = try gradient.line(in: fill.box)
            #expect((line.end - line.start - Point(fill.box.width, 0)).length < 1e-9)
        }
    }

    @Test func theMergedKeysGiveAStillHeadingInRegularSerif() throws {
        let scene = try heading("plain").scene
        #expect(!scene.isAnimated)
        #expect(advances(of: scene.sightings(at: .still)) == [779])
    }

    /// The two words of "own": their letters, their start, and the x that they start from.
    ///
    /// Release 1.0 shuffles the second word to the front for seed 3. A distance that is given is not scaled.
    static let words: [(Range<Int>, Double, Double)] = [(0..<3, 0.02, -12), (3..<8, 0, 12)]

    /// The two copies of each letter of "own".
    func copies(in scene: Scene, at moment: Moment) -> (blurred: [Sighting], plain: [Sighting]) {
        let all = scene.sightings(at: moment)
        return (blurred: all.filter { $0.blur > 0 }, plain: all.filter { $0.blur == 0 })
    }

    /// The tints in drawing order: for each word of "own", that of its blurred copy, and then for each that of its sharp one.
    func tints(in node: Node, at moment: Moment) -> [Vector] {
        node.pose(at: moment).paintValues.map(\.value) + node.children.flatMap { tints(in: $0, at: moment) }
    }

    /// The cubic is level at both ends, so it is halfway at half time. The easing is 77.556 % of the way then.
    static let heights: [(Double, Double)] = [
        (0, 9), (0.1, 3.5), (0.2, -2), (0.3, -0.44888), (0.4, 0), (2, 0),
    ]

    @Test(arguments: words, heights)
    func theEffectFileMovesEachWordInItsTurn(
        word: (letters: Range<Int>, start: Double, x: Double), step: (time: Double, y: Double)
    ) throws {
        let scene = try heading("own").scene
        // After a hold of 0.1 s, a spring with ω = 2π / 0.4 and ζ = 0.8, and so a damped frequency of 0.6 ω.
        let phase = 2 * Double.pi / 0.4 * max(step.time - 0.1, 0)
        let remaining = exp(-0.8 * phase) * (cos(0.6 * phase) + 0.8 / 0.6 * sin(0.6 * phase))
        let expected = Point(word.x * remaining, step.y * Self.lengthScale)
        let still = copies(in: scene, at: .still).plain
        let moving = copies(in: scene, at: .playing(word.start + step.time)).plain
        try #require(moving.count == 8)
        for index in word.letters {
            #expect((moving[index].origin - still[index].origin - expected).length < 1e-3)
        }
    }

    @Test(arguments: words) func theEffectFileStartsEachWordBlurredAndGold(
        letters: Range<Int>, start: Double, _: Double
    ) throws {
        let scene = try heading("own").scene
        let opening = copies(in: scene, at: .playing(start))
        let sharpened = copies(in: scene, at: .playing(start + 0.301))
        try #require(opening.blurred.count == 8)
        for index in letters {
            #expect(abs(opening.blurred[index].blur - 3 * Self.lengthScale) < 1e-9)
            #expect(opening.blurred[index].opacity == 1)
            #expect(opening.plain[index].opacity == 0)
            #expect(sharpened.blurred[index].opacity == 0)
            #expect(sharpened.plain[index].opacity == 1)
        }
        // The gold leaves on a smooth spring, with ω = 4π and ζ = 1, which is cut off after half a second.
        for time in [0, 0.1, 0.25, 0.49, 0.51] {
            let phase = 4 * Double.pi * time
            let strength = time < 0.5 ? (1 + phase) * exp(-phase) : 0
            let all = tints(in: scene.root, at: .playing(start + time))
            try #require(all.count == 4)
            for tint in letters.lowerBound == 0 ? [all[0], all[2]] : [all[1], all[3]] {
                #expect((tint - Vector(255, 215, 0, 255) * strength).length < 1e-3, "at \(time)")
            }
        }
    }

    @Test func theEffectFileIsAnEntranceWithItsOwnPause() throws {
        let scene = try heading("own").scene
        #expect(scene.playback.repeats == .times(1))
        // The stagger, the hold, the x spring's settling time, which a file takes for Δ = 1, and the pause.
        let decay = 0.8 * 2 * Double.pi / 0.4
        let settlingTime = log((1 + decay) / 0.001) / decay
        let period: Double = 0.02 + 0.1 + settlingTime + 0.5
        // A period is a whole number of milliseconds.
        #expect(abs(scene.period - (period * 1000).rounded(.up) / 1000) < 1e-6)
    }

    @Test func theChangeHoldsEachTextForTwoSeconds() throws {
        let scene = try heading("change").scene
        // Each change takes 0.5 s, and 0.14 s more for the stagger.
        #expect(abs(scene.period - 2 * 2.64) < 1e-9)
        #expect(scene.playback.repeats == .forever)
        #expect(
            [0, 1.99, 2.65, 4.63, 5.29].map { scene.text(at: .playing($0)) } == [
                "Draft", "Draft", "1.10", "1.10", "Draft",
            ])
        // After 0.1 s the spring has taken the D 62.16 % of its way up. The r starts 0.035 s later.
        let rise = Point(0, -12 * Self.lengthScale * 0.6216)
        for (letter, time) in [("D", 2.1), ("r", 2.135)] {
            let still = try #require(scene.sightings(at: .still).first { $0.character == letter })
            let moving = try #require(scene.sightings(at: .playing(time)).first { $0.character == letter })
            let metrics = still.glyph.metrics
            let middle = Point(still.glyph.advance / 2, (metrics.descent - metrics.ascent) / 2)
            #expect(
                abs(moving.transform.apply(to: middle).y - still.transform.apply(to: middle).y - rise.y)
                    < 1e-3)
        }
    }

    @Test func theBannerStacksItsRowsEachInItsOwnTypeOverWaves() throws {
        let scene = try heading("banner").scene
        let top = scene.sightings(at: .still).prefix(3)
        let below = scene.sightings(at: .still).dropFirst(3)
        // Weight 700 with kerning, and weight 800 without.
        #expect(advances(of: top) == [681, 614])
        #expect(advances(of: below) == [710, 592, 376, 647])
        // Literata's line is 1.485 em high, and baselines are on whole px.
        #expect(below[3].origin.y - top[0].origin.y == 30)
        // The rows are 1.955 and 3.252 em wide, and centred.
        let indent: Double = (3.252 - 1.955) * 20 / 2
        #expect(abs(top[0].origin.x - below[3].origin.x - indent) < 0.02)
        let swells = scene.root.children[0]
        #expect(swells.children.count == 2)
        #expect(swells.fill?.light == Paint(hex: 0xFFFFFF, opacity: 0.14))
    }

    @Test func theBannersWaveFitsTwoCyclesIntoThePeriodOfItsRise() throws {
        let scene = try heading("banner").scene
        // Four staggers, the spring and the pause of `rise`.
        let period = 4 * 0.035 + 0.8 + 1.2
        #expect(abs(scene.period - period) < 1e-9)
        let middleOfT = 0.681 * 20 / 2
        for time in [0, 0.3, 1.7] {
            let cycles = middleOfT / (170 * Self.lengthScale) - 2 * time / period
            let expected = 12 * Self.lengthScale * sin(2 * .pi * cycles)
            #expect(abs(offsets(in: scene, at: time)[0].y - expected) < 0.01)
        }
        #expect(scene.text(at: .playing(0)) == "Top")
        #expect(scene.text(at: .playing(0.05)) == "TopBe")
        #expect(abs(offsets(in: scene, at: 0)[3].y - 18 * Self.lengthScale) < 1e-9)
        #expect(offsets(in: scene, at: 1).dropFirst(3).allSatisfy { $0.length < 1e-9 })
    }
}

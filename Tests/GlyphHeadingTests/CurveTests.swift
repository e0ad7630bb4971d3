import Foundation
import GlyphSettings
import Glyphcast
import TestSupport
import Testing

struct CurveTests {
    /// How a glyph stands on the canvas.
    struct Stance {
        /// The middle of its baseline.
        let foot: Point
        let degrees: Double

        init(_ sighting: Sighting) {
            foot = sighting.transform.apply(to: Point(sighting.glyph.advance / 2, 0))
            degrees = atan2(sighting.transform.b, sighting.transform.a) * 180 / .pi
        }
    }

    func stances(in scene: Scene, at moment: Moment) -> [Stance] {
        scene.visible(at: moment).map(Stance.init)
    }

    /// Where the upright lines through two glyphs meet.
    func center(of first: Stance, _ second: Stance) -> Point {
        let one = Point(0, 1).turned(by: first.degrees)
        let other = Point(0, 1).turned(by: second.degrees)
        return first.foot + one * ((second.foot - first.foot).cross(other) / one.cross(other))
    }

    @Test(arguments: [30.0, 180, -180, 360, -360]) func lettersAreEvenlySpacedOnOneCircle(curve: Double)
        throws
    {
        let scene = try RenderRequest(monospaced: "ABCDEFGHIJKL", ["curve": "\(curve)", "effect": "none"])
            .scene
        let letters = stances(in: scene, at: .still)
        let center = center(of: letters[0], letters[3])
        for (index, letter) in letters.enumerated() {
            #expect(abs(letter.degrees - curve * (Double(index) - 5.5) / 12) < 1e-6)
            #expect(abs((letter.foot - center).length - (letters[0].foot - center).length) < 1e-6)
        }
        // Twelve letters of 12 px make the arc, which is measured within their height.
        #expect(abs((letters[0].foot - center).length - 144 / abs(curve * .pi / 180)) < 10)
    }

    @Test func theEndsOfACircleOfWordsAreASpaceApart() throws {
        let scene = try RenderRequest(monospaced: "ABCDE GHIJK", ["curve": "360deg", "effect": "none"]).scene
        let letters = stances(in: scene, at: .still)
        #expect(abs(letters[5].degrees - letters[4].degrees - 60) < 1e-6)
        #expect(abs(letters[0].degrees + 360 - letters[9].degrees - 60) < 1e-6)
        #expect((center(of: letters[0], letters[2]) - scene.canvas.center).length < 1)
    }

    @Test(arguments: ["cluster", "word", "line"], ["200", "-200"])
    func aMoveUpIsAlongEachLettersOwnUprightAndAMoveSidewaysIsAlongTheArc(split: String, curve: String) throws
    {
        let file =
            "stagger: 0\ntracks:\n  x: [0.6em, {to: 0, in: 0.5}]\n  y: [0, {hold: 1}, {to: -0.5em, in: 0}, {to: 0, in: 1}]"
        let options = ["curve": curve, "split": split, "design": "monospaced", "size": "20"]
        let scene = try RenderRequest(["ABCDEFGHIJ"], file: file, options).scene
        let resting = stances(in: scene, at: .still)
        // By one letter's width, each is where the next rests.
        for (moved, next) in zip(stances(in: scene, at: .playing(0)), resting.dropFirst()) {
            #expect((moved.foot - next.foot).length < 1e-6)
            #expect(abs(moved.degrees - next.degrees) < 1e-6)
        }
        for (moved, letter) in zip(stances(in: scene, at: .playing(1.5)), resting) {
            #expect((moved.foot - letter.foot - Point(0, -5).turned(by: letter.degrees)).length < 1e-6)
        }
    }

    @Test(arguments: Catalog.effectNames, ["150", "-360"])
    func everyEffectIsValidOnACurveAndEndsOnItUnclipped(name: String, curve: String) throws {
        let effect = try #require(Catalog().effects.first { $0.name == name })
        let texts = effect.minimumTexts > 1 ? ["Round we go 10", "Round we go 28"] : ["Round we go 28"]
        let options = ["curve": curve, "repeat": "1", "design": "monospaced", "size": "20", "padding": "0"]
        let request = try RenderRequest(texts, options.merging(["effect": name]) { $1 })
        #expect(try Validator().validate(request.markup).map(\.message) == [])
        let scene = try request.scene
        let plain = try RenderRequest([texts[texts.count - 1]], options.merging(["effect": "none"]) { $1 })
            .scene
        let last = try scene.picture(at: .playing(999), framedAs: plain)
        #expect(try last.difference(from: plain.picture(at: .still)) < 0.002)

        guard !scene.root.contains(where: { $0.mask != nil }) else { return }
        let room = scene.canvas.outset(by: 0.05)
        for step in 0..<20 {
            let letters = scene.visible(at: .playing(scene.period * Double(step) / 20))
            #expect(room.union(letters.union { $0.glyph.bounds.applying($0.transform) }) == room)
        }
    }

    @Test func aRingSpinsAboutItsCentreOnACanvasNoLargerThanItself() throws {
        let options = ["curve": "360", "padding": "0", "design": "monospaced"]
        let still = try RenderRequest(["ROUND AND ROUND"], options.merging(["effect": "none"]) { $1 }).scene
        let scene = try RenderRequest(
            ["ROUND AND ROUND"], options.merging(["effect": "spin", "period": "4"]) { $1 }
        ).scene
        #expect(scene.canvas.width < still.canvas.width * 1.08)
        let resting = stances(in: scene, at: .still)
        let center = center(of: resting[0], resting[3])
        for (moved, letter) in zip(stances(in: scene, at: .playing(1)), resting) {
            #expect((moved.foot - center - (letter.foot - center).turned(by: 90)).length < 1e-6)
        }
    }

    @Test func rowsAfterAFullCircleStandInItsMiddle() throws {
        let scene = try RenderRequest(["ROUND AND ROUND WE GO", "H"], ["template": "badge"]).scene
        let letter = try #require(scene.visible(at: .still).last)
        #expect(abs(Stance(letter).foot.x - scene.canvas.center.x) < 1)
        #expect(abs(letter.glyph.bounds.applying(letter.transform).center.y - scene.canvas.center.y) < 5)
        #expect(abs(scene.canvas.width - scene.canvas.height) <= 1)
    }

    @Test(arguments: ["Acme", "Version 2", "A much longer middle"])
    func aWideMiddleShrinksToStayWithinItsRing(middle: String) throws {
        let scene = try RenderRequest(["OPEN SOURCE MIT", middle], ["template": "badge"]).scene
        let letters = scene.visible(at: .still)
        let distances = letters.map { letter in
            (letter.glyph.outline?.steps ?? []).map {
                (letter.transform.apply(to: $0.end) - scene.canvas.center).length
            }
        }
        let ringsInnerEdge = try #require(distances.prefix(13).joined().min())
        #expect(distances.dropFirst(13).joined().allSatisfy { $0 < ringsInnerEdge })
        #expect(abs(scene.canvas.width - scene.canvas.height) <= 1)
    }

    @Test func aHighlightBendsAndSweepsAlongTheArc() throws {
        let markup = #"<span background="red" color="transparent">ABCDEFGHIJKLMNOP</span>"#
        let scene = try RenderRequest(monospaced: markup, ["curve": "320", "enter": "fade"]).scene
        func marked(at moment: Moment) throws -> [Bool] {
            let picture = try scene.picture(at: moment)
            return scene.sightings(at: .still).map { letter in
                let middle = letter.transform.apply(to: Point(6, -6))
                return picture[Int(middle.x), Int(middle.y)][3] == 255
            }
        }
        #expect(try marked(at: .still).allSatisfy { $0 })
        #expect(try !marked(at: .playing(0.59)).contains(true))
        let midway = try marked(at: .playing(0.8))
        #expect(midway.runs { $0 }.map(\.key) == [true, false])
    }

    @Test func aTextThatIsTooShortBendsLessWithAWarning() throws {
        #expect(
            try RenderRequest(["Hi"], ["curve": "360"]).warnings == [
                "the text is too short to bend by 360°, so it bends less"
            ])
    }

    @Test(arguments: ["361", "nan", "round"]) func aCurveOutOfRangeIsRefused(curve: String) {
        #expect(complaint { try RenderRequest(["a"], ["curve": curve]) }.contains("curve cannot be"))
    }
}

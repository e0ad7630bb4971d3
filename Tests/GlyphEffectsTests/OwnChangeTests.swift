import GlyphSettings
import Glyphcast
import TestSupport
import Testing

/// Changes that are made of an exit and an entrance.
struct OwnChangeTests {
    static let file = """
        kind: change
        hold: 2
        stagger: 0.1
        exit:
          x: [0, {to: 1em, in: 0.9}]
          opacity: [1, {to: 0, in: 0.9}]
        enter:
          y: [-2em, {to: 0, in: 1}]
        """

    func offset(of letter: String, in scene: Scene, at time: Double) throws -> Point {
        let still = try #require(scene.sightings(at: .still).first { $0.character == letter })
        return try scene.visible(letter, at: .playing(time)).origin - still.origin
    }

    /// The exit of two letters takes a second, and each letter of the next text comes 0.1 s after the one before.
    @Test(arguments: [0, 0.5, 1]) func theEntranceStartsWhenTheOverlapSays(overlap: Double) throws {
        let scene = try RenderRequest(
            ["ab", "cd"], file: Self.file, ["overlap": "\(overlap)", "size": "20"]
        ).scene
        // An exit rests for a millisecond first.
        #expect(try (offset(of: "b", in: scene, at: 2.551) - Point(10, 0)).length < 1e-6)
        #expect(try abs(scene.visible("b", at: .playing(2.551)).opacity - 0.5) < 1e-6)
        let start = 3 - overlap
        #expect(!scene.text(at: .playing(start - 0.01)).contains("c"))
        #expect(try (offset(of: "c", in: scene, at: start + 0.25) - Point(0, -30)).length < 1e-6)
        #expect(try (offset(of: "d", in: scene, at: start + 0.6) - Point(0, -20)).length < 1e-6)
        #expect(scene.text(at: .playing(start + 1.2)) == "cd")
        #expect(scene.text(at: .playing(scene.period + 1)) == "ab")
    }

    @Test(arguments: [
        "blur: [0, {to: 4, in: 0.3}]", "wipe: [1, {to: 0, in: 0.3}]", "scramble: [0, {to: 3, in: 0.3}]",
        "weight: [base, {to: 300, in: 0.3}]", "color: [base, {to: red, in: 0.3}]",
        "glow: [0, {to: 1, in: 0.3}]",
    ])
    func everyTextStandsPlainBetweenItsChanges(leaving: String) throws {
        let entering =
            "blur: [3, {to: 0, in: 0.3}], wipe: [0, {to: 1, in: 0.3}], scramble: [2, {to: 0, in: 0.3}]"
        let file = "kind: change\nhold: 2\nstagger: 0\nexit: {\(leaving)}\nenter: {\(entering)}"
        let request = try RenderRequest(["one", "two"], file: file, ["align": "left"])
        #expect(try Validator().validate(request.markup).map(\.message) == [])
        let scene = try request.scene
        for (time, text) in [(1.0, "one"), (3.5, "two"), (6, "one")] {
            let plain = try RenderRequest([text], ["effect": "none"]).scene
            let seen = try scene.picture(at: .playing(time), framedAs: plain)
            #expect(try seen.largestDifference(from: plain.picture(at: .still)) <= 2, "at \(time)")
        }
        #expect(scene.text(at: .reduced(2.01)) == "two")
    }

    @Test func aChangeInSwiftIsThatOfItsFile() throws {
        let exit = Choreography(.exit) { unit in
            [
                .x: Track(from: 0) { Linear(to: unit.fontSize, in: 0.9) },
                .opacity: Track(from: 1) { Linear(to: 0, in: 0.9) },
            ]
        }
        let entrance = Choreography(.entrance, stagger: 0.1) { unit in
            [.y: Track(from: -2 * unit.fontSize) { Linear(to: 0, in: 1) }]
        }
        let heading = Heading(["ab", "cd"], effect: Effect(exit: exit, entrance: entrance, hold: 2))
        #expect(try heading.svg() == RenderRequest(["ab", "cd"], file: Self.file).markup)
    }

    @Test(arguments: [
        ("kind: change\nexit: {y: [0, {to: 9, in: 1}]}", "no tracks under 'enter'"),
        ("kind: change\ntracks: {y: [9, {to: 0, in: 1}]}", "under 'exit' and 'enter'"),
        ("exit: {y: [0, {to: 9, in: 1}]}", "add 'kind: change'"),
        ("kind: change\nexit: {y: [5, {to: 9, in: 1}]}\nenter: {y: [9, {to: 0, in: 1}]}", "must start at 0"),
        ("kind: change\noverlap: 2", "overlap cannot be 2"), ("mask: word", "unknown mask 'word'"),
        ("tracks: {weight: [100, {to: 800, in: 1}]}", "must end at base"),
        ("tracks: {wieght: [100, {to: base, in: 1}]}", "did you mean 'weight'"),
        ("tracks: {y: [base, {to: 0, in: 1}]}", "'base' is neither"),
        ("light: bright\ntracks: {glow: [1, {to: 0, in: 1}]}", "bright"),
        (
            "parameters: {direction: 1}\ntracks: {wipe: [0, {to: 1, in: 1}]}",
            "has the parameter 'direction' already"
        ),
    ])
    func aFaultyFileGetsAMessageThatNamesTheCause(file: String, message: String) {
        #expect(complaint { try RenderRequest(["a", "b"], file: file) }.contains(message))
    }

    /// The boxes of two letters that can be seen never have more than a sliver in common.
    @Test(arguments: 0..<12) func noLetterOfAMorphOrAJellyRunsIntoAnother(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        let texts = (0..<2).map { _ in
            (0..<random.integer(4...10)).map { _ in random.pick(["n", "o", "e", "u", "m", "H", "s"]) }
                .joined()
        }
        let morph = try RenderRequest(texts, ["effect": "morph", "hold": "0.1"]).scene
        let jelly = try RenderRequest([texts[0]], ["effect": "jelly"]).scene
        for (scene, time) in stride(from: 0.0, to: 1.8, by: 0.02).flatMap({ [(morph, $0), (jelly, $0)] }) {
            let boxes = scene.visible(at: .playing(time)).filter { $0.opacity > 0.3 }.map {
                $0.glyph.bounds.applying($0.transform).outset(by: -1.5)
            }
            for (index, box) in boxes.enumerated() {
                // A letter is handed from one text to the next with both in one place for an instant.
                let others = boxes[..<index].filter { ($0.center - box.center).length > 0.1 }
                #expect(others.allSatisfy { $0.intersection(box).isNull }, "\(texts) at \(time)")
            }
        }
    }
}

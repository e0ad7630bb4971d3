import GlyphSettings
import Glyphcast
import TestSupport
import Testing

struct EffectFileTests {
    let folder: Folder

    init() throws { folder = try Folder() }

    /// The request for a text under the effect file that has this body.
    func request(_ body: String, _ text: String = "abc", _ options: [String: String] = [:]) throws
        -> RenderRequest
    {
        var options = options
        options["effect"] = try folder.write("e.yaml", "version: 1\n" + body)
        return try RenderRequest([text], options)
    }

    @Test func aFileAndASwiftChoreographyGiveTheSameHeading() throws {
        let file = try request(
            """
            stagger: 100ms
            anchor: top
            parameters: {fall: 10px}
            tracks:
              y: [-2 * fall + 1px, {hold: 0.1}, {to: 4, in: 0.2, ease: cubic}, {to: 0, spring: bouncy, in: 0.5}]
              color: [red, {to: base, in: 0.4, ease: ease-out}]
            """, "abc", ["fall": "6"])
        var choreography = Choreography(.entrance, anchor: .top, stagger: 0.1) { _ in
            let fall = Track(from: -11) {
                Hold(for: 0.1)
                Cubic(to: 4, in: 0.2)
                Sprung(to: 0, in: 0.5, .bouncy)
            }
            return [.y: fall, .color: Track(from: 0) { Linear(to: 1, in: 0.4, .easeOut) }]
        }
        choreography.palette = [Paint(hex: 0xFF0000), nil]
        #expect(try file.markup == Heading("abc", effect: Effect(choreography)).svg())
    }

    @Test(arguments: [
        ("forward", [0.0, 1, 2, 3, 4]), ("backward", [4, 3, 2, 1, 0]), ("center", [2, 1, 0, 1, 2]),
    ])
    func theOrderDecidesWhenEachUnitStarts(order: String, delays: [Double]) throws {
        let scene = try request(
            "stagger: 1\norder: \(order)\ntracks: {opacity: [0, {to: 1, in: 1}]}", "abcde"
        )
        .scene
        #expect(scene.root.children.map(\.timeline.delay) == delays)
    }

    /// At 100 px, a letter of JetBrains Mono is 60 px wide, and its line 132 px high.
    @Test(arguments: [
        ("y", "100%", 132.0), ("x", "-50%", -60), ("x", "side * 50% + 34", 160), ("y", "50% * fall", 5),
        ("y", "50% * 34px", 50), ("y", "50% * 34", 50),
    ])
    func aPercentageIsAShareOfTheUnitsBox(track: String, start: String, expected: Double) throws {
        let scene = try request(
            "unit: word\nparameters: {fall: 1px}\ntracks: {\(track): ['\(start)', {to: 0, in: 1}]}", "ab",
            ["design": "monospaced", "size": "100", "fall": "10"]
        ).scene
        let shift = scene.sightings(at: .playing(0))[0].origin - scene.sightings(at: .still)[0].origin
        let distance = track == "x" ? shift.x : shift.y
        #expect(abs(distance - expected) < 1e-6)
    }

    @Test(arguments: [
        ("rotation: [50%, {to: 0, in: 1}]", 1), ("y: [2 * 50%, {to: 0, in: 1}]", 1),
        ("y: [-50%, {to: 0, in: 1}]", 0), ("x: [2s, {to: 0, in: 3px}]", 2),
        ("blur: [50%, {to: 0, in: 1}]", 1),
        ("opacity: [50%, {to: 100%, in: 2s * 50%}]", 0),
        ("rotation: [9deg, {hold: 9ms}, {to: 0, spring: smooth}]", 0),
    ])
    func aUnitOfTheWrongKindGetsAWarning(track: String, count: Int) throws {
        let effect = try Effect(named: folder.write("e.yaml", "version: 1\ntracks:\n  " + track))
        #expect(try Heading("a", effect: effect).export(Export()).warnings.count == count)
    }

    @Test func aRandomOrderIsAShuffleThatFollowsItsSeed() throws {
        func delays(seed: String) throws -> [Double] {
            let body = "stagger: 1\norder: random\ntracks: {x: [9, {to: 0, in: 1}]}"
            return try request(body, "abcdefgh", ["seed": seed]).scene.root.children.map(\.timeline.delay)
        }
        #expect(try delays(seed: "1") == delays(seed: "1"))
        #expect(try delays(seed: "1") != delays(seed: "2"))
        #expect(try delays(seed: "2").sorted() == [0, 1, 2, 3, 4, 5, 6, 7])
    }

    @Test(arguments: [("cluster", 6), ("word", 3), ("line", 2), ("block", 1)])
    func theUnitDecidesWhatMoves(unit: String, count: Int) throws {
        let scene = try request("unit: \(unit)\ntracks: {scale: [0, {to: 1, in: 1}]}", "ab cd\nef").scene
        #expect(scene.root.children.count == count)
    }

    @Test func bareLengthsScaleWithTheSize() throws {
        let node = try request("tracks: {y: [10, {to: 0, in: 1}]}", "a", ["size": "68"]).scene.root.children[
            0]
        #expect(node.pose(at: .playing(0)).transform.f - node.position.y == 20)
    }

    @Test func aParameterNamedLikeAGeneralOptionIsReachedBySet() throws {
        let node = try request(
            "parameters: {size: 1}\ntracks: {scale: [size, {to: 1, in: 1}]}", "a", ["set": "size=3"]
        ).scene.root.children[0]
        #expect(node.pose(at: .playing(0)).transform.a == 3)
    }

    static let mistakes = [
        ("tracks:\n  opacty: [0, {to: 1, in: 1}]", "3:3: unknown track 'opacty'; did you mean 'opacity'?"),
        ("tracks:\n  y: [5, {to: 0}]", "3:10: the segment has no 'in'"),
        ("tracks:\n  y: [5, {too: 0, in: 1}]", "3:11: unknown key 'too'; did you mean 'to'?"),
        (
            "tracks:\n  y: [5, {to: 0, in: 1, ease: ease-ot}]",
            "3:31: unknown ease 'ease-ot'; did you mean 'ease-out'?"
        ),
        (
            "parameters: {height: 3}\ntracks:\n  y: [hieght, {to: 0, in: 1}]",
            "4:7: 'hieght' is neither a number nor a parameter; did you mean 'height'?"
        ),
        ("tracks:\n  y: [5, {to: 1, in: 1}]", "3:6: the y track must end at 0"),
        ("tracks:\n  y: [5, {to: 0, in: -1}]", "3:6: the y track has a value"),
        ("tracks:\n  y: [5, {to: 0, spring: {response: 1, damping: 0}}]", "out of range"),
        ("tracks:\n  wipe: [50, {to: 1, in: 1}]", "cannot start at 50"),
        ("tracks:\n  scramble: [-5, {to: 0, in: 1}]", "cannot start at -5"),
        ("tracks:\n  y: [1 / 0, {to: 0, in: 1}]", "out of range"),
        ("kind: cycle\ntracks:\n  x: [5, {to: 0, in: 1}]", "must end as it starts"),
        ("kind: lop", "2:7: unknown kind 'lop'; did you mean 'loop'?"),
        (
            "tracks:\n  color: [transparent, {to: base, in: 1}]",
            "3:11: a colour with an alpha only tints the text"
        ),
        ("tracks:\n  scale: [1e5, {to: 1, in: 1}]", "3:10: the scale track"), ("summary: x", "has no tracks"),
        ("parameters: {a: {default: 9, max: 5}}", "2:27: a cannot be 9"),
        ("tracks:\n  y: [5, {to: 0, in: 9999}]", "3,600 s"),
    ]

    @Test(arguments: mistakes) func aMistakeGetsItsPlaceAndAHint(body: String, message: String) {
        #expect(complaint { try request(body).markup }.contains(message))
    }

    @Test func unsoundSwiftTracksAreAnError() {
        let choreography = Choreography(.loop) { _ in
            [.scale: Track(from: .nan) { Linear(to: 1, in: .infinity) }]
        }
        #expect(
            complaint { try Heading("a", effect: Effect(choreography)).svg() }.contains("the scale track"))
    }
}

import GlyphSettings
import Glyphcast
import TestSupport
import Testing

/// Masks, wipes and bands of light.
struct MaskTests {
    static let plain = ["color": "black", "design": "monospaced", "size": "40"]

    func scene(_ text: String, _ file: String, as slot: String = "effect", _ options: [String: String] = [:])
        throws -> Scene
    {
        try RenderRequest([text], file: file, as: slot, options.merging(Self.plain) { own, _ in own }).scene
    }

    @Test(arguments: ["unit", "line"], ["100%", "-100%"])
    func aMoveOfTheWholeHeightHidesALetterAndItsOutline(mask: String, start: String) throws {
        let file = "mask: \(mask)\nstagger: 0\ntracks: {y: [\(start), {to: 0, in: 1}]}"
        let scene = try scene("Ǻjp\nنعم", file, as: "effect", ["outline": "6 red"])
        #expect(try scene.picture(at: .playing(0)).ink == 0)
        let plain = try RenderRequest(
            ["Ǻjp\nنعم"], Self.plain.merging(["effect": "none", "outline": "6 red"]) { $1 }
        ).scene
        #expect(
            try scene.picture(at: .still, framedAs: plain).largestDifference(from: plain.picture(at: .still))
                <= 2)
    }

    @Test func theEdgeHoldsStillWhileTheLetterRises() throws {
        let scene = try scene("I", "mask: line\ntracks: {y: [1em, {to: 0, in: 1}]}")
        let baseline = try scene.visible("I", at: .still).origin.y
        let restingTop = try #require(scene.picture(at: .still).inkedArea).rows.lowerBound
        for (time, drop) in [(0.25, 30), (0.5, 20)] {
            let rows = try #require(scene.picture(at: .playing(time)).inkedArea).rows
            #expect(rows.lowerBound == restingTop + drop)
            // The edge is a quarter of an em below the baseline.
            #expect(Double(rows.upperBound) == baseline + 10)
        }
    }

    @Test(arguments: [("unit", false), ("line", true)])
    func onlyTheMaskOfALineLetsALetterIntoItsNeighboursPlace(mask: String, isSeen: Bool) throws {
        let scene = try scene(
            "H .", "mask: \(mask)\nstagger: 0\ntracks: {x: [24px * 34 / 40 * side, {to: 0, in: 1}]}")
        #expect(try (scene.picture(at: .playing(0)).ink > 100) == isSeen)
    }

    @Test(arguments: [
        ["enter": "reveal"], ["enter": "wipe"], ["enter": "reveal", "exit": "reveal", "stay": "9"],
    ])
    func aMaskCutsOffNoOtherMotion(options: [String: String]) throws {
        let hop = Self.plain.merging(["effect": "bounce", "height": "60"]) { $1 }
        let bare = try RenderRequest(["Hop"], hop).scene
        let entering = try RenderRequest(["Hop"], hop.merging(options) { $1 })
        let start = try RenderRequest(["Hop"], Self.plain.merging(["enter": options["enter"] ?? ""]) { $1 })
            .scene.duration
        let seen = try entering.scene.picture(at: .playing(start + 0.16), framedAs: bare)
        #expect(try seen.difference(from: bare.picture(at: .playing(0.16))) < 0.005)
    }

    @Test func theCanvasHasNoRoomForWhatAMaskHides() throws {
        let scene = try RenderRequest(["Hop"], ["enter": "reveal", "effect": "jelly", "exit": "reveal"]).scene
        #expect(scene.canvas.height < 1.5 * 34)
    }

    static let halves: [(direction: String, text: String, isFirstHalf: Bool, isVertical: Bool)] = [
        ("forward", "HHHH", true, false), ("backward", "HHHH", false, false),
        ("forward", "םםםם", false, false),
        ("right", "םםםם", true, false), ("left", "HHHH", false, false), ("down", "HHHH", true, true),
        ("up", "HHHH", false, true),
    ]

    @Test(arguments: halves, [false, true])
    func halfAWipeShowsHalfTheLine(
        half: (direction: String, text: String, isFirstHalf: Bool, isVertical: Bool), leaves: Bool
    ) throws {
        let track =
            leaves ? "kind: exit\ntracks: {wipe: [1, {to: 0, in: 1}]}" : "tracks: {wipe: [0, {to: 1, in: 1}]}"
        let scene = try scene(
            half.text, "unit: line\ndirection: \(half.direction)\n" + track, as: "effect",
            ["stay": "0", "repeat": "1"])
        func extent(at moment: Moment) throws -> Range<Int> {
            let area = try #require(scene.picture(at: moment).inkedArea)
            return half.isVertical ? area.rows : area.columns
        }
        let whole = try extent(at: .still)
        let part = try extent(at: .playing(0.5))
        // An exit takes away the half that an entrance brings.
        if half.isFirstHalf != leaves {
            #expect(part.lowerBound == whole.lowerBound)
        } else {
            #expect(part.upperBound == whole.upperBound)
        }
        // The middle of the line may be in the gap between two letters.
        #expect(abs(2 * part.count - whole.count) <= (half.isVertical ? 2 : 10))
    }

    @Test(arguments: ["black", "white", "#007aff", "gold", "linear-gradient(red, navy)", "currentColor"])
    func aShimmerShowsOnAnyColourAndOnlyWithinTheLetters(color: String) throws {
        let scene = try RenderRequest(["MMMM"], ["effect": "shimmer", "color": color]).scene
        let still = try scene.picture(at: .still)
        let lit = try scene.picture(at: .playing(0.65))
        #expect(lit.largestDifference(from: still) > 50)
        let alphas = stride(from: 3, to: still.bytes.count, by: 4)
        #expect(alphas.allSatisfy { abs(Int(lit.bytes[$0]) - Int(still.bytes[$0])) <= 1 })
        #expect(try scene.picture(at: .playing(1.8)) == still)
    }

    @Test(arguments: ["#007aff", "black", "crimson", "currentColor"])
    func aGlowOnWhiteIsAColourThatIsLighterThanTheLetters(color: String) throws {
        let scene = try RenderRequest(
            ["II"], ["effect": "glow", "color": color, "size": "60", "background": "white"]
        ).scene
        let letters = scene.visible(at: .still)
        let y = Int(letters[0].origin.y) - 20
        let picture = try scene.picture(at: .playing(0.88))
        let halo = picture[Int(letters[1].origin.x), y].prefix(3)
        let letter = picture[Int(letters[0].origin.x + letters[0].glyph.bounds.center.x), y].prefix(3)
        #expect((halo.max() ?? 0) - (halo.min() ?? 0) > 60)
        #expect(halo.reduce(0, +) > letter.reduce(0, +) + 150)
    }

    @Test func focusShowsNothingSharpUntilItsBlurIsSmall() throws {
        let scene = try RenderRequest(["a"], ["effect": "focus"]).scene
        for time in stride(from: 0.02, to: 0.9, by: 0.02) {
            let blurs = scene.sightings(at: .playing(time)).filter { $0.opacity > 0.01 }.map(\.blur)
            #expect(!blurs.contains(0) || blurs.allSatisfy { $0 < 1 }, "at \(time)")
        }
    }
}

import Foundation
import GlyphSettings
import Glyphcast
import TestSupport
import Testing

/// The expected values are computed from the formulas in `docs/motion.md`.
struct CoreEffectTests {
    @Test(arguments: [
        (0.04, -4.375, 1.0266), (0.08, -14, 1.0825), (0.16, -28, 1.14), (0.24, -14, 0.9663), (0.32, 0, 0.8),
        (0.36, 0, 0.8078),
        (0.44, 0, 0.8920), (0.52, 0, 0.9666), (0.87, 0, 0.9833),
    ])
    func bounceLiftsAndStretchesAboutTheBottomCentre(time: Double, lift: Double, stretch: Double) throws {
        let scene = try RenderRequest(["Boing!"], ["weight": "900"]).scene
        // The third letter, in the second round. Its box runs from 44.336 to 53.890, and down to 12.002.
        let still = scene.sightings(at: .still)[2]
        let moving = scene.sightings(at: .playing(1.621 + 0.16 + time))[2]
        let anchor = Point((53.890 - 44.336) / 2, 12.002)
        #expect(
            (moving.transform.apply(to: anchor) - still.transform.apply(to: anchor) - Point(0, lift)).length
                < 1e-3)
        #expect(abs(moving.transform.d - stretch) < 1e-4)
        #expect(abs(moving.transform.a - (2 - stretch)) < 1e-4)
    }

    @Test func aSpaceTakesItsTurnInTheStagger() throws {
        let scene = try RenderRequest(["a b"], ["stagger": "1"]).scene
        #expect(abs(scene.period - (0.001 + 2 + 0.52 + 0.7)) < 1e-9)
        #expect(scene.root.children.map(\.timeline.delay) == [0.001, 2])
    }

    @Test func defaultLengthsScaleWithTheSizeAndGivenOnesDoNot() throws {
        for (options, height) in [(["size": "68"], 56.0), (["size": "68", "height": "10"], 10)] {
            let node = try RenderRequest(["a"], options).scene.root.children[0]
            #expect(abs(node.pose(at: .playing(0.161)).transform.f - node.position.y + height) < 1e-9)
        }
    }

    @Test(arguments: [0.8, -1.3, 0]) func waveFollowsItsSineOverAlignedLines(speed: Double) throws {
        let scene = try RenderRequest(
            ["Boing!\no"], ["effect": "wave", "weight": "900", "speed": "\(speed)"]
        ).scene
        let still = scene.sightings(at: .still)
        // A period is a whole number of milliseconds.
        let speed = speed == 0 ? 0 : 1000 / (1000 / speed).rounded()
        for time in [0, 0.3, 1.1, 7.7] {
            let moving = scene.sightings(at: .playing(time))
            // The middles of B and i, and of the o, which is centred under a line 95.778 + 9.282 wide.
            let lineWidth = 95.778 + still[5].glyph.advance
            for (index, middle) in [(0, 23.868 / 2), (2, (44.336 + 53.890) / 2), (6, lineWidth / 2)] {
                let expected = 12 * sin(2 * .pi * (middle / 170 - speed * time))
                #expect(abs(moving[index].origin.y - still[index].origin.y - expected) < 1e-3)
            }
        }
    }

    @Test(arguments: [1, 2, 5]) func aFiniteWaveLeavesAndRegainsTheBaselineWithoutAJump(rounds: Int) throws {
        let scene = try RenderRequest(["Riding"], ["effect": "wave", "repeat": "\(rounds)"]).scene
        let endless = try RenderRequest(["Riding"], ["effect": "wave"]).scene
        func offsets(_ scene: Scene, _ time: Double) -> [Double] {
            zip(scene.sightings(at: .playing(time)), scene.sightings(at: .still)).map {
                $0.origin.y - $1.origin.y
            }
        }
        let end = 1.25 * Double(rounds)
        #expect(
            (offsets(scene, 0) + offsets(scene, end) + offsets(scene, end + 9)).allSatisfy { abs($0) < 1e-9 })
        #expect(zip(offsets(scene, end / 2), offsets(endless, end / 2)).allSatisfy { abs($0 - $1) < 1e-9 })
        let steps = stride(from: 0, through: end, by: 0.01).map { offsets(scene, $0) }
        // The sine moves at most 60 px a second, and the ramp adds at most 29.
        #expect(zip(steps, steps.dropFirst()).allSatisfy { zip($0, $1).allSatisfy { abs($0 - $1) < 0.9 } })
    }

    @Test(arguments: [
        (0.05, 38.271), (0.1, 51.184), (0.2, 73.079), (0.2887, 78.521), (0.4, 74.890), (0.5774, 70.937),
        (1, 72.051), (1.5, 57.037),
        (1.7041, 25.479), (2.5, 32.014),
    ])
    func sizeSpringsThereAndBack(time: Double, size: Double) throws {
        let glyph = try RenderRequest(["Hello"], ["effect": "size"]).scene.sightings(at: .playing(time))[0]
        #expect(abs(glyph.transform.a * glyph.glyph.metrics.size - size) < 1e-3)
    }

    static let transitionTable: [[Double]] = [
        // time, p, opacity, sharp arriving, blurred arriving, blurred leaving
        [0.03, 0.1025, 0.1986, 0, 0.6715, 0.1968], [0.06, 0.3137, 0.3781, 0, 0.5533, 0.3649],
        [0.1, 0.6216, 0.5907, 0.2156, 0.4093, 0.5414], [0.153, 0.9229, 0.8190, 0.5433, 0.2437, 0.65],
        [0.2, 1.0515, 0.9555, 0.7766, 0.1249, 0.5887], [0.247, 1.0835, 1, 0.9403, 0.0397, 0.4431],
        [0.3, 1.0626, 1, 1, 0, 0.2132], [0.4, 1.0069, 1, 1, 0, 0],
    ]

    @Test(arguments: transitionTable, [("forward", 12.0), ("backward", -12)])
    func transitionMovesAndFadesBothLayers(row: [Double], direction: (name: String, offset: Double)) throws {
        let scene = try RenderRequest(["ab", "cde"], ["effect": "transition", "direction": direction.name])
            .scene
        // The second letter of each text: d is 0.08 for two letters and 0.07 for three.
        for (cluster, delay, away, sign) in [(1, 0.08, row[1], -1.0), (3, 0.07, 1 - row[1], 1)] {
            let node = scene.root.children[cluster]
            let moment = Moment.playing(1.5 + delay + row[0])
            let transform = node.pose(at: moment).transform
            #expect(abs(transform.f - node.position.y - sign * direction.offset * away) < 1e-3)
            #expect(abs(transform.a - (1 - 0.08 * away)) < 1e-4)
            #expect(abs(transform.d / transform.a - cos(away * .pi / 12)) < 1e-4)
            let layers = Array(scene.sightings(at: moment)[(2 * cluster)...].prefix(2))
            let expected =
                sign > 0 ? [row[2] * row[4], row[2] * row[3]] : [(1 - row[2]) * row[5], 1 - row[2]]
            #expect(zip(layers, expected).allSatisfy { abs($0.opacity - $1) < 2e-4 })
            #expect(layers.map(\.blur) == [2.25, 0])
        }
    }

    @Test func aTransitionHoldsEachTextAndSwapsAtOnceUnderReducedMotion() throws {
        let scene = try RenderRequest(["ab", "cde"], ["effect": "transition"]).scene
        #expect(abs(scene.period - 2 * (1.5 + 0.5 + 0.14)) < 1e-9)
        #expect(
            [0, 1.49, 2.15, 3.63, 4.29].map { scene.text(at: .playing($0)) } == [
                "ab", "ab", "cde", "cde", "ab",
            ])
        #expect(
            [1.499, 1.501, 3.639, 3.641].map { scene.text(at: .reduced($0)) } == ["ab", "cde", "cde", "ab"])
        #expect(scene.text(at: .still) == "ab")
    }

    @Test(
        arguments: [
            (["a", "b", "c"], "c"), (["a", "b", "a"], "a"), (["a", "a"], "a"), (["a", "b", "b"], "b"),
        ], ["0", "1"])
    func aFiniteTransitionEndsOnItsLastText(steps: (texts: [String], last: String), hold: String) throws {
        let scene = try RenderRequest(steps.texts, ["effect": "transition", "repeat": "2", "hold": hold])
            .scene
        #expect(scene.text(at: .playing(99)) == steps.last)
        #expect(scene.text(at: .reduced(99)) == steps.last)
    }

    @Test func equalNeighboursMakeNoTransition() throws {
        let scene = try RenderRequest(["a", "a", "b"], ["effect": "transition", "hold": "1"]).scene
        #expect(abs(scene.period - 4) < 1e-9)
        #expect(stride(from: 0, to: 2, by: 0.05).allSatisfy { scene.text(at: .playing($0)) == "a" })
    }

    /// A change of the last digit. It starts at 1.5 s, and lasts 0.64 s.
    private func counter(keepsUnchanged: Bool) throws -> Scene {
        let effect = Effect.transition(keepsUnchanged: keepsUnchanged)
        let style = Style(design: .default)
        return try Heading(["7,141", "7,142"], effect: effect, style: style, repeats: .times(1)).scene
    }

    private static let momentsAroundTheChange =
        ([0, 9] + Array(stride(from: 1.45, through: 2.2, by: 0.01))).map(Moment.playing)

    @Test func keptDigitsNeitherMoveNorFade() throws {
        let scene = try counter(keepsUnchanged: true)
        let kept = scene.sightings(at: .still).prefix(4)
        #expect(kept.map(\.character) == ["7", ",", "1", "4"])
        for moment in Self.momentsAroundTheChange {
            let seen = scene.sightings(at: moment).filter { $0.opacity > 0 }
            for digit in kept {
                let copies = seen.filter { $0.glyph == digit.glyph && abs($0.origin.x - digit.origin.x) < 2 }
                #expect(copies.map(\.transform) == [digit.transform], "at \(moment)")
                #expect(copies.map(\.opacity) == [1], "at \(moment)")
            }
        }
        #expect(scene.text(at: .playing(9)) == "7,142")
    }

    @Test func unchangedDigitsKeepTheirPlace() throws {
        let scene = try counter(keepsUnchanged: false)
        func sharpCopies(at moment: Moment) -> [Sighting] {
            scene.sightings(at: moment).filter { $0.blur == 0 }
        }
        // The old text's five glyphs come first, and then the new one's.
        let starts = sharpCopies(at: .still).map(\.origin.x)
        for index in 0..<4 { #expect(abs(starts[index + 5] - starts[index]) < 1e-6) }
        for moment in Self.momentsAroundTheChange {
            let glyphs = sharpCopies(at: moment)
            for index in [0, 1, 2, 3, 5, 6, 7, 8] {
                // A glyph shrinks about the middle of its kerned advance, so that is the point which must hold.
                let halfWidth = (starts[index + 1] - starts[index]) / 2
                let middle = glyphs[index].transform.apply(to: Point(halfWidth, 0)).x
                #expect(abs(middle - starts[index] - halfWidth) < 1e-6, "glyph \(index) at \(moment)")
            }
        }
    }
}

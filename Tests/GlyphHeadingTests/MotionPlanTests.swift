import Glyphcast
import TestSupport
import Testing

struct MotionPlanTests {
    /// Each unit grows from half its size in a second, about the left end of its baseline.
    static func growing(pause: Double = 0) -> Effect {
        let scale = Track(from: 0.5) { Linear(to: 1, in: 1) }
        return Effect(
            Choreography(.entrance, anchor: .left, stagger: 0.5, pause: pause) { _ in [.scale: scale] })
    }

    /// Each unit rises by 10 px in a second, and sinks again in the next.
    static func lifting(pause: Double = 0) -> Effect {
        let lift = Track(from: 0) {
            Linear(to: -10, in: 1)
            Linear(to: 0, in: 1)
        }
        return Effect(Choreography(.loop, stagger: 0.25, pause: pause) { _ in [.y: lift] })
    }

    func entrance(_ effect: Effect = growing(), by split: Split) -> RowRequest.Step {
        RowRequest.Step(
            .entrance, effect: effect, split: split, playback: Playback(repeats: .times(1), trigger: .load))
    }

    func loop(_ effect: Effect = lifting(), by split: Split) -> RowRequest.Step {
        RowRequest.Step(
            .loop, effect: effect, split: split, playback: Playback(repeats: .forever, trigger: .load))
    }

    /// A row in JetBrains Mono at 20 px, whose letters are 12 px apart.
    func row(_ text: String, _ steps: RowRequest.Step...) throws -> RowRequest {
        var font = FontSettings(design: .rounded, size: 20, weight: 400)
        font.design = .monospaced
        let engine = try TextLayoutEngine(
            baseFont: font, paragraph: ParagraphSettings(alignment: .center), library: FontLibrary())
        let layout = try engine.layout([TextSpan(text, font: font)])
        return RowRequest(texts: [text], layouts: [layout], fontSize: 20, steps: steps)
    }

    func scene(of row: MotionPlan.Row) throws -> Scene {
        var scene = try Scene(framing: Node(.group(RowBuilder(row).nodes)), padding: 0)
        scene.root.position = .zero
        return scene
    }

    /// One letter of "ab cd".
    struct Letter {
        let cluster: Double
        let word: Double

        var x: Double { 12 * cluster }

        func place(by split: Split) -> Double { split == .word ? word : cluster }
        func unitStart(by split: Split) -> Double { split == .word ? 36 * word : x }
    }

    static let letters = [
        Letter(cluster: 0, word: 0), Letter(cluster: 1, word: 0), Letter(cluster: 3, word: 1),
        Letter(cluster: 4, word: 1),
    ]

    /// The entrance ends a second after its last unit starts: the second word, or the fifth cluster.
    @Test(arguments: [(Split.word, Split.cluster, 1.5), (.cluster, .word, 3)])
    func eachLettersPoseIsTheProductOfBothPhases(entranceSplit: Split, loopSplit: Split, loopStart: Double)
        throws
    {
        let plan = try MotionPlan([row("ab cd", entrance(by: entranceSplit), loop(by: loopSplit))])
        #expect(plan.rows[0].phases.map(\.start) == [0, loopStart])
        let scene = try scene(of: plan.rows[0])
        #expect(scene.text(at: .still) == "abcd")
        for time in stride(from: 0, to: loopStart + 2, by: 0.125) {
            for (letter, seen) in zip(Self.letters, scene.sightings(at: .playing(time))) {
                let growth = (time - 0.5 * letter.place(by: entranceSplit)).clamped(to: 0...1)
                let scale = 0.5 + growth / 2
                let loopTime = max(time - loopStart - 0.25 * letter.place(by: loopSplit), 0)
                let lift = -10 * (1 - abs(loopTime - 1))
                let pivot = letter.unitStart(by: entranceSplit)
                let expected: Transform =
                    .translation(Point(pivot, lift)) * .scale(scale, scale)
                    * .translation(Point(letter.x - pivot, 0))
                #expect(seen.distance(to: expected) < 1e-6, "'\(seen.character)' at \(time)")
            }
        }
    }

    @Test func theLoopDoesNotWaitOutThePauseOfAnEntranceThatPlaysOnce() throws {
        let plan = try MotionPlan([
            row("ab cd", entrance(Self.growing(pause: 5), by: .word), loop(by: .cluster))
        ])
        #expect(plan.rows[0].phases.map(\.start) == [0, 1.5])
    }

    @Test func aStepAfterAnEndlessOneNeverStarts() throws {
        let plan = try MotionPlan([row("ab", loop(by: .cluster), entrance(by: .word))])
        #expect(plan.rows[0].phases.map(\.role) == [.loop])
    }

    @Test func aShorterRowRestsUntilTheLongestHasFinished() throws {
        let plan = try MotionPlan([
            row("a", entrance(by: .word), loop(by: .cluster)),
            row("b", loop(Self.lifting(pause: 3), by: .cluster)),
        ])
        #expect(plan.period == 5)
        #expect(plan.rows.map { $0.phases[$0.mainPhaseIndex].output.period } == [5, 5])
        // The first row's loop starts after a second, and is at its height a second later.
        let scene = try scene(of: plan.rows[0])
        let heights = [2, 4, 6, 7].map { scene.sightings(at: .playing($0))[0].origin.y.rounded(places: 6) }
        #expect(heights == [-10, 0, 0, -10])
    }

    @Test func aRowThatNeverRestsFitsWholeCyclesIntoThePeriod() throws {
        let wave = Effect.wave(speed: 0.75, amplitude: 10, wavelength: 24)
        let plan = try MotionPlan([
            row("a", loop(wave, by: .cluster)), row("b", loop(Self.lifting(pause: 3), by: .cluster)),
        ])
        // Five seconds hold 3.75 cycles, which become 4. The letter's middle is a quarter of a wavelength along.
        let scene = try scene(of: plan.rows[0])
        let heights = [0, 0.625, 1.25, 5].map {
            scene.sightings(at: .playing($0))[0].origin.y.rounded(places: 3)
        }
        #expect(heights == [10, -10, 10, 10])
    }
}

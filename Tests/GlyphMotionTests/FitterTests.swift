import Foundation
import GlyphMotion
import TestSupport
import Testing

struct FitterTests {
    @Test func aSineFromCrestToCrestNeedsTwoSegments() {
        let sine = Curve(duration: 1.25) { Vector(12 * cos(2 * .pi * $0 / 1.25)) }
        #expect(Fitter(sine, tolerance: 0.1).keyframes.count == 3)
    }

    @Test func aSpringThereAndBackNeedsAtMostTenSegments() {
        let spring = Spring(response: 0.5, dampingFraction: 0.5)
        let track = Track(from: 0) {
            Sprung(to: 130, in: spring.settlingTime, spring)
            Sprung(to: 0, in: spring.settlingTime, spring)
        }
        #expect(Fitter(track.curve(), tolerance: 0.25).keyframes.count <= 11)
    }

    @Test func straightSegmentsInLineBecomeOne() {
        let track = Track(from: 0) { for step in 1...20 { Linear(to: Double(step), in: 0.1) } }
        #expect(Fitter(track.curve(), tolerance: 0.1).keyframes.count == 2)
    }

    @Test(arguments: 0..<5) func tracksThatShareAMemoryAreEachFittedWithinTolerance(seed: Int) {
        var random = SeededRandom(seed: seed)
        let memory = FitMemory()
        for _ in 0..<12 {
            // Moves repeat at other times, and some differ only in their easing.
            let easing = [Easing.easeIn, .easeOut, .easeInOut][random.integer(0...2)]
            let delay = random.number(0...3)
            let track = Track(from: 40) {
                Hold(for: delay)
                Sprung(to: 0, in: 0.8, .bouncy)
                Hold(for: 0.5)
                Linear(to: 40, in: 0.4, easing)
            }
            let frames = Fitter(track.curve(), tolerance: 0.25).keyframes(recalling: memory)
            let errors = stride(from: 0, to: track.duration, by: 0.003).map {
                abs(frames.value(at: $0).x - track.value(at: $0))
            }
            #expect(errors.max() ?? 1 <= 0.25)
        }
    }

    @Test func aJumpIsTwoKeyframesAtOneTime() {
        let track = Track(from: 0) {
            Hold(for: 1)
            Jump(to: 5)
            Hold(for: 1)
        }
        let frames = Fitter(track.curve(), tolerance: 0.1).keyframes
        #expect(frames.map(\.time) == [0, 1, 1, 2])
        #expect(frames.map(\.value.x) == [0, 0, 5, 5])
    }

    @Test(arguments: 0..<100)
    func anyTrackIsFittedWithinToleranceByMonotoneSegments(seed: Int) {
        var random = SeededRandom(seed: seed)
        let track = Track(from: random.number(-30...30)) {
            for _ in 0..<random.integer(1...5) {
                let kind = random.integer(0...3)
                let target = random.number(-60...60)
                let time = random.number(0.05...1.5)
                let spring = Spring(
                    response: random.number(0.1...1), dampingFraction: random.number(0.15...2))
                if kind == 0 {
                    Linear(
                        to: target, in: time,
                        random.pick([.linear, .easeIn, .ease, Easing(0.3, -0.6, 0.6, 1.7)]))
                }
                if kind == 1 { Cubic(to: target, in: time) }
                if kind == 2 { Sprung(to: target, in: time, spring) }
                if kind == 3 { Hold(for: time) }
            }
        }
        // Every third curve bends through two dimensions.
        let curve = track.curve { Vector($0, seed % 3 == 0 ? $0 * $0 / 200 : 0) }
        let tolerance = random.pick([0.03, 0.1, 0.25])
        let frames = Fitter(curve, tolerance: tolerance).keyframes
        let times = (0...1500).map { curve.duration * Double($0) / 1500 }
        let errors = times.map { time in (frames.value(at: time) - curve.value(at: time)).length }
        #expect(errors.max() ?? .infinity <= tolerance)
        let controls = frames.map(\.easing).flatMap { [$0.x1, $0.y1, $0.x2, $0.y2] }
        #expect(controls.allSatisfy { (0...1).contains($0) })
        #expect(frames.map(\.time) == frames.map(\.time).sorted())
    }
}

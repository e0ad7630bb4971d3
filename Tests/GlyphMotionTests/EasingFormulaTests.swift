import Foundation
import GlyphMotion
import TestSupport
import Testing

/// The expected values are those of Robert Penner's easing equations, and of CSS Easing Functions for steps.
struct EasingFormulaTests {
    static let values: [(EasingFormula.Family, EasingFormula.Ends, Double, Double)] = [
        (.sine, .inOut, 0.25, 0.146447), (.quad, .in, 0.5, 0.25), (.cubic, .out, 0.5, 0.875),
        (.quart, .inOut, 0.25, 0.03125), (.quint, .out, 0.5, 0.96875), (.expo, .out, 0.2, 0.75),
        (.circ, .out, 0.4, 0.8), (.circ, .inOut, 0.3, 0.1), (.back, .out, 0.5, 1.0876975),
        (.elastic, .out, 0.15, 1.353553), (.bounce, .out, 0.2, 0.3025), (.bounce, .out, 6.0 / 11, 0.75),
        (.bounce, .out, 9.0 / 11, 0.9375), (.bounce, .in, 0.5 / 11, 0.015625),
    ]

    /// Penner's `expo` and `elastic` jump by 1/1024 at one end, which ours spread over the way.
    @Test(arguments: values)
    func anEasingFollowsItsFormula(
        family: EasingFormula.Family, ends: EasingFormula.Ends, time: Double, progress: Double
    ) {
        let tolerance = family == .expo || family == .elastic ? 1.0 / 1024 : 1e-6
        #expect(abs(EasingFormula(family, ends).progress(at: time) - progress) < tolerance)
    }

    @Test(arguments: EasingFormula.Family.allCases, EasingFormula.Ends.allCases)
    func everyEasingRunsFromEndToEndAndIsFitted(family: EasingFormula.Family, ends: EasingFormula.Ends) {
        let track = Track(from: 40) { Eased(to: 0, in: 0.8, family, ends) }
        #expect(abs(track.value(at: 0) - 40) < 1e-9)
        #expect(abs(track.value(at: 0.8)) < 1e-9)
        let frames = Fitter(track.curve(), tolerance: 0.2, weights: Vector(1)).keyframes
        for time in stride(from: 0.0005, to: 0.8, by: 0.001) {
            let next = frames.firstIndex { $0.time > time } ?? frames.count - 1
            let from = frames[next - 1]
            let to = frames[next]
            let progress = from.easing.progress(at: (time - from.time) / (to.time - from.time))
            let fitted = from.value.x + (to.value.x - from.value.x) * progress
            #expect(abs(fitted - track.value(at: time)) < 0.25, "at \(time)")
        }
    }

    @Test(arguments: [
        (Steps.Position.end, [0, 3, 6, 9.0]), (.start, [3, 6, 9, 12]), (.none, [0, 4, 8, 12]),
        (.both, [2.4, 4.8, 7.2, 9.6]),
    ])
    func stepsRestWhereThoseOfCSSDo(position: Steps.Position, rests: [Double]) {
        let track = Track(from: 0) { Steps(to: 12, in: 4, count: 4, position) }
        #expect(track.value(at: 0) == 0)
        for (index, rest) in rests.enumerated() {
            for share in [0.01, 0.99] { #expect(abs(track.value(at: Double(index) + share) - rest) < 1e-9) }
        }
        #expect(abs(track.duration - 4) < 1e-9)
        #expect(track.value(at: 5) == 12)
    }

    /// `quad-in` over 10 px and 2 s ends at 10 px a second.
    @Test func aSpringTakesOverAnEasingsSpeed() {
        let track = Track(from: 0) {
            Eased(to: 10, in: 2, .quad, .in)
            Sprung(to: 10, in: 1, .smooth)
        }
        #expect(abs((track.value(at: 2.00001) - 10) / 0.00001 - 10) < 0.01)
    }
}

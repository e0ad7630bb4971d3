import Foundation
import GlyphMotion
import TestSupport
import Testing

struct SpringTests {
    @Test func namedSpringsSettleAsTheFormulaSays() {
        #expect(abs(Spring.bouncy.settlingTime - 1.044713) < 1e-6)
        #expect(abs(Spring.snappy.settlingTime - 0.876827) < 1e-6)
        #expect(Spring.smooth.settlingTime == 0.8)
        #expect(abs(Spring(response: 0.5, dampingFraction: 0.5).settlingTime - 1.415416) < 1e-6)
    }

    @Test func everySpellingGivesItsFrequencyAndDamping() {
        let spellings = [
            (Spring(response: 0.25, dampingFraction: 0.4), 8 * Double.pi, 0.4),
            (Spring(duration: 2, bounce: 0.25), .pi, 0.75),
            (Spring(duration: 1, bounce: -0.5), 2 * .pi, 2),
            (Spring(mass: 4, stiffness: 100, damping: 10), 5, 0.25),
        ]
        for (spring, frequency, ratio) in spellings {
            #expect(abs(spring.angularFrequency - frequency) < 1e-12)
            #expect(abs(spring.dampingRatio - ratio) < 1e-12)
        }
    }

    @Test(arguments: [0.1, 0.7, 0.999_999, 1, 1.000_001, 1.5, 6])
    func closedFormAgreesWithStepByStepPhysics(ratio: Double) {
        let spring = Spring(response: 0.6, dampingFraction: ratio)
        let target = 3.0
        let launch = -5.0
        let step = 1e-5
        let omega = 2 * Double.pi / 0.6
        var position = 0.0
        var velocity = launch
        for _ in 0..<40_000 {
            velocity += (omega * omega * (target - position) - 2 * ratio * omega * velocity) * step
            position += velocity * step
        }
        #expect(abs(spring.position(at: 0.4, distance: target, initialVelocity: launch) - position) < 1e-3)
        #expect(abs(spring.velocity(at: 0.4, distance: target, initialVelocity: launch) - velocity) < 1e-2)
    }

    @Test func aVerySluggishSpringSettlesAtItsSlowRate() {
        // For a large ζ the distance left is e^(−ωt / 2ζ), so 0.001 takes 2ζ · ln 1000 / ω.
        let expected = 2 * 500 * log(1000) / (2 * Double.pi)
        #expect(abs(Spring(response: 1, dampingFraction: 500).settlingTime - expected) < 0.11)
    }
}

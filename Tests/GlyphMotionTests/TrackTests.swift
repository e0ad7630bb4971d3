import GlyphMotion
import Testing

struct TrackTests {
    @Test func easingsMatchTheirBezierPoints() {
        // At parameter 1/2 a cubic Bézier is (3·first + 3·second + 1) / 8 in each coordinate.
        for easing in [Easing.easeIn, .easeOut, .ease, Easing(0.9, -0.5, 0.1, 1.6)] {
            let x = (3 * easing.x1 + 3 * easing.x2 + 1) / 8
            let y = (3 * easing.y1 + 3 * easing.y2 + 1) / 8
            #expect(abs(easing.progress(at: x) - y) < 1e-9)
        }
    }

    @Test func aCubicTakesTheSlopeOfALinearNeighbour() {
        let track = Track(from: 0) {
            Linear(to: 2, in: 1)
            Cubic(to: 2, in: 1)
            Linear(to: 5, in: 1)
        }
        // Midway, a Hermite segment is the mean of its ends plus (start slope − end slope) · duration / 8.
        #expect(abs(track.value(at: 1.5) - (2 + (2 - 3) / 8.0)) < 1e-12)
    }

    @Test func theSegmentAfterASpringStartsWhereTheSpringWasCutOff() {
        let track = Track(from: 0) {
            Sprung(to: 10, in: 0.1, Spring(stiffness: 260, damping: 20), initialVelocity: 3.5)
            Linear(to: 0, in: 1)
        }
        #expect(abs(track.value(at: 0.6) - 6.216 / 2) < 1e-3)
    }

    @Test func aTrackRestsOutsideItsTime() {
        let track = Track(from: 1) {
            Hold(for: 1)
            Jump(to: 4)
            Linear(to: 6, in: 1)
        }
        #expect([-1, 0.99, 1, 1.5, 9].map(track.value) == [1, 1, 4, 5, 6])
    }
}

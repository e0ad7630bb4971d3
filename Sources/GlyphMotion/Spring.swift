import GlyphPlatform

/// A damped spring, solved in closed form.
public struct Spring: Hashable, Sendable {
    /// The undamped frequency ω, in radians a second.
    public let angularFrequency: Double
    /// The damping ratio ζ. Below 1 the spring overshoots.
    public let dampingRatio: Double

    /// A spring whose undamped swing takes `response` seconds.
    public init(response: Double, dampingFraction: Double) {
        angularFrequency = 2 * .pi / response
        dampingRatio = dampingFraction
    }

    /// A spring with a perceived duration and a bounce between -1 (sluggish) and 1 (endless).
    public init(duration: Double, bounce: Double) {
        self.init(response: duration, dampingFraction: bounce >= 0 ? 1 - bounce : 1 / (1 + bounce))
    }

    /// A spring with the given physical constants.
    public init(mass: Double = 1, stiffness: Double, damping: Double) {
        angularFrequency = (stiffness / mass).squareRoot()
        dampingRatio = damping / (2 * (stiffness * mass).squareRoot())
    }

    /// A spring that does not overshoot.
    public static let smooth = Spring(duration: 0.5, bounce: 0)
    /// A spring that overshoots a little.
    public static let snappy = Spring(duration: 0.5, bounce: 0.15)
    /// A spring that visibly overshoots.
    public static let bouncy = Spring(duration: 0.5, bounce: 0.3)

    /// How far the spring has travelled toward `distance` after `time` seconds.
    public func position(at time: Double, distance: Double = 1, initialVelocity: Double = 0) -> Double {
        distance - decay(of: distance, slope: -initialVelocity, at: time)
    }

    /// The spring's velocity after `time` seconds, in units a second.
    public func velocity(at time: Double, distance: Double = 1, initialVelocity: Double = 0) -> Double {
        // The velocity obeys the same equation as the position, from its own initial conditions.
        let acceleration = angularFrequency * angularFrequency * distance - 2 * decayRate * initialVelocity
        return decay(of: initialVelocity, slope: acceleration, at: time)
    }

    /// The seconds that the spring needs, from rest, to stay within 0.001 of a target 1 away.
    public var settlingTime: Double { settlingTime(distance: 1, initialVelocity: 0) }

    /// The seconds that the spring needs to come within 0.001 of its target.
    public func settlingTime(distance: Double, initialVelocity: Double) -> Double {
        let threshold = 0.001
        if dampingRatio < 1 {
            let envelope = abs(distance) + abs(decayRate * distance - initialVelocity)
            return max(0, log(envelope / threshold) / decayRate)
        }
        func hasSettled(afterTenths tenths: Int) -> Bool {
            abs(decay(of: distance, slope: -initialVelocity, at: Double(tenths) / 10)) < threshold
        }
        if let tenths = (1...100).first(where: hasSettled) { return Double(tenths) / 10 }
        var (early, late) = (100, 1 << 40)
        guard hasSettled(afterTenths: late) else { return .infinity }
        while late - early > 1 {
            let middle = (early + late) / 2
            if hasSettled(afterTenths: middle) { late = middle } else { early = middle }
        }
        return Double(late) / 10
    }

    /// Times within `duration` between which the spring turns back at most once.
    func breakpoints(within duration: Double) -> [Double] {
        // After 16 time constants a ten-millionth of the motion is left.
        let end = min(duration, 16 / (dampingRatio < 1 ? decayRate : angularFrequency / (2 * dampingRatio)))
        let step = dampingRatio < 1 ? min(.pi / dampedFrequency, 8 / decayRate) : 8 / decayRate
        var times: [Double] = []
        var time = step
        while time < end, times.count <= Curve.breakpointLimit {
            times.append(time)
            time = dampingRatio < 1 ? time + step : time * 4
        }
        return end < duration ? times + [end] : times
    }

    private var decayRate: Double { dampingRatio * angularFrequency }

    private var dampedFrequency: Double {
        angularFrequency * abs(1 - dampingRatio * dampingRatio).squareRoot()
    }

    /// The solution of y″ + 2ζωy′ + ω²y = 0 with y(0) = `start` and y′(0) = `slope`.
    private func decay(of start: Double, slope: Double, at time: Double) -> Double {
        let (a, w) = (decayRate, dampedFrequency)
        if abs(dampingRatio - 1) < 1e-10 {
            return exp(-a * time) * (start + (a * start + slope) * time)
        }
        if dampingRatio < 1 {
            return exp(-a * time) * (start * cos(w * time) + (a * start + slope) / w * sin(w * time))
        }
        let fast = a + w
        let slow = angularFrequency * angularFrequency / fast  // a - w, without the cancellation
        let slowPart = (fast * start + slope) / (2 * w)
        return slowPart * exp(-slow * time) + (start - slowPart) * exp(-fast * time)
    }
}

import GlyphPlatform
import GlyphSupport

/// One of the easings that animation tools share, such as `expo-out`, by its exact formula.
public struct EasingFormula: Hashable, Sendable {
    /// The shape of the curve.
    @nonexhaustive
    public enum Family: String, NamedChoice {
        /// A quarter of a cosine wave.
        case sine
        /// The second power.
        case quad
        /// The third power.
        case cubic
        /// The fourth power.
        case quart
        /// The fifth power.
        case quint
        /// A speed that doubles ten times.
        case expo
        /// A quarter of a circle.
        case circ
        /// An overshoot of a tenth.
        case back
        /// A swing that dies away.
        case elastic
        /// A ball that bounces three times.
        case bounce
    }

    /// The end at which the shape shows.
    @nonexhaustive
    public enum Ends: String, NamedChoice {
        /// The start.
        case `in`
        /// The finish.
        case out
        /// Both, each in half the time.
        case inOut = "in-out"
    }

    private let family: Family
    private let ends: Ends

    /// The strength of `back` that overshoots by a tenth.
    private static let backStrength = 1.70158
    /// When a ball that falls from 0 lands, in elevenths of the time. Each bounce is half as long as the one before.
    private static let landings = [4.0, 8, 10, 11]

    /// An easing such as `EasingFormula(.expo, .out)`.
    public init(_ family: Family, _ ends: Ends) {
        self.family = family
        self.ends = ends
    }

    /// The progress when `fraction` of the time has passed.
    public func progress(at fraction: Double) -> Double {
        let time = fraction.clamped(to: 0...1)
        return switch ends {
        case .in: easingIn(time)
        case .out: 1 - easingIn(1 - time)
        case .inOut: time < 0.5 ? easingIn(2 * time) / 2 : 1 - easingIn(2 - 2 * time) / 2
        }
    }

    /// Fractions of the time between which the curve is smooth, and turns at most once.
    var breakpoints: [Double] {
        let easingIn: [Double] =
            switch family {
            case .bounce: Self.landings.map { 1 - $0 / 11 }
            case .elastic: Array(stride(from: 0.925, to: 0, by: -0.15))
            default: []
            }
        return switch ends {
        case .in: easingIn
        case .out: easingIn.map { 1 - $0 }
        case .inOut: [0.5] + easingIn.flatMap { [$0 / 2, 1 - $0 / 2] }
        }
    }

    /// The slopes at the two ends; 0 where the curve is vertical.
    var startSlope: Double { ends == .out ? slopeAtEndOfEasingIn : 0 }
    var endSlope: Double { ends == .in ? slopeAtEndOfEasingIn : 0 }

    private var slopeAtEndOfEasingIn: Double {
        let step = 1e-6
        return family == .circ ? 0 : (1 - easingIn(1 - step)) / step
    }

    private func easingIn(_ time: Double) -> Double {
        // 2^(10t − 10) starts at 1/1024, which would be a jump.
        var growth: Double { (pow(2, 10 * time) - 1) / 1023 }
        return switch family {
        case .sine: 1 - cos(time * .pi / 2)
        case .quad: pow(time, 2)
        case .cubic: pow(time, 3)
        case .quart: pow(time, 4)
        case .quint: pow(time, 5)
        case .expo: growth
        case .circ: 1 - (1 - time * time).squareRoot()
        case .back: time * time * ((Self.backStrength + 1) * time - Self.backStrength)
        case .elastic: growth * cos((1 - time) * 2 * .pi / 0.3)
        case .bounce: Self.heightOfBall(at: 1 - time)
        }
    }

    /// From 1, where it is dropped, to 0.
    private static func heightOfBall(at time: Double) -> Double {
        let now = time * 11
        let next = landings.firstIndex { now <= $0 } ?? landings.count - 1
        // The first fall is half of a bounce.
        let takeOff = next == 0 ? -landings[0] : landings[next - 1]
        return (now - takeOff) * (landings[next] - now) / (landings[0] * landings[0])
    }
}

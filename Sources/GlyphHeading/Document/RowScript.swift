import GlyphEffects
import GlyphScene

/// When a row of a heading starts.
@nonexhaustive
public enum Delay: Hashable, Sendable {
    /// After some seconds.
    case seconds(Double)
    /// When the row above has entered.
    case previous
}

extension Delay: ExpressibleByFloatLiteral, ExpressibleByIntegerLiteral {
    /// A delay of some seconds.
    public init(floatLiteral seconds: Double) { self = .seconds(seconds) }

    /// A delay of some seconds.
    public init(integerLiteral seconds: Int) { self = .seconds(Double(seconds)) }
}

/// All that one row of a heading does, and when.
package struct RowScript: Sendable {
    /// An effect that only some spans play.
    package struct SpanEffect: Sendable {
        package let spans: Range<Int>
        /// How many others it is within.
        package let depth: Int
        package let call: EffectCall

    }

    /// What the row plays between its entrance and its exit.
    package let main: EffectCall
    /// For each text, the effects of its spans.
    package var spanEffects: [[SpanEffect]] = []
    /// The change of each swap of the row's only text.
    package var swaps: [EffectCall] = []
    package var entrance: EffectCall?
    package var exit: EffectCall?
    /// The seconds from the end of the entrance to the exit; `nil` for as long as the effects need.
    package var stay: Double?
    package var delay = Delay.seconds(0)
    /// How many times as fast as usual the effects play.
    package var tempo = 1.0
    /// `nil` leaves it to each effect.
    package var repeats: Repeat?

    /// Every use of an effect in the row.
    package var calls: [EffectCall] {
        [entrance, main, exit].compactMap { $0 } + spanEffects.joined().map(\.call) + swaps
    }

    /// How long a text stays before its exit, unless it is told or needs longer, in seconds.
    package static let usualStay = 2.0
}

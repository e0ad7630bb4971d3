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
    /// Never empty. Only a row with one text has swaps.
    package let texts: [TextScript]
    /// What the row plays between its entrance and its exit.
    package let main: Play
    package var entrance: Play?
    package var exit: Play?
    /// The seconds from the end of the entrance to the exit; `nil` for as long as the effects need.
    package var stay: Double?
    package var delay = Delay.seconds(0)
    /// How many times as fast as usual the effects play.
    package var tempo = 1.0
    /// `nil` leaves it to each effect.
    package var repeats: Repeat?
    /// Whether a browser sets the text, and so makes room for the swaps.
    package var isRealText = false

    package init(texts: [TextScript], main: Play) {
        self.texts = texts
        self.main = main
    }

    /// Every use of an effect in the row.
    package var plays: [Play] {
        let ofTexts = texts.flatMap { $0.effects.map(\.play) + $0.swaps.map(\.play) }
        return [entrance, main, exit].compactMap { $0 } + ofTexts
    }

    /// How long a text stays before its exit, unless it is told or needs longer, in seconds.
    package static let usualStay = 2.0
}

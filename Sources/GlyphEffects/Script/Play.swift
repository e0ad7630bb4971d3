import GlyphScene
import GlyphTypeset

/// One use of an effect.
package struct Play: Sendable {
    package let effect: Effect
    /// The unit that moves.
    package let split: Split
    /// In px. Default lengths scale with it.
    package let fontSize: Double
    /// The texts as they were given, for an effect that draws others of its own making.
    package var givenTexts: [String] = []
    /// How far an outline reaches beyond the glyphs, in px.
    package var reach = 0.0

    package init(_ effect: Effect, split: Split, fontSize: Double) {
        self.effect = effect
        self.split = split
        self.fontSize = fontSize
    }
}

/// How an effect must keep time with the rest of its heading. Times are in seconds.
struct Pacing {
    var playback: Playback
    /// The period of something longer, which the effect must fit.
    var sharedPeriod: Double?
    /// For a change that keeps step with others: the time from one text's departure to the next's.
    var beat: Double?
    /// For a change: the time by which the last change that it makes must be over.
    var deadline: Double?
    /// Whether the text is seen, or enters, before the effect starts.
    var startsLate = false
    var followsEntrance = false
    /// For an entrance: whether some other motion waits for it.
    var isFollowed = false
    /// What becomes a millisecond at the row's tempo. A period is a whole number of these, since Firefox's SMIL clock
    /// has nothing finer, and would let other periods drift.
    var tick = 0.001

    /// The least whole number of ticks that is no shorter than `time`.
    func wholeTicks(covering time: Double) -> Double {
        let count = time / tick
        let isWholeAlready = count >= 0.5 && abs(count - count.rounded()) < 1e-6
        return isWholeAlready ? time : count.rounded(.up) * tick
    }
}

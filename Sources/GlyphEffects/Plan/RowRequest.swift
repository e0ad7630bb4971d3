import GlyphScene
import GlyphSupport
import GlyphTypeset

/// One row of a heading as a ``MotionPlan`` is asked for it: texts that have been set, and what they are to do.
package struct RowRequest: Sendable {
    let script: RowScript
    /// One for each text, all aligned in a block as wide as the widest.
    package let sentences: [SentenceLayout]

    /// A text with no ink is refused.
    package init(_ script: RowScript, sentences: [SentenceLayout]) throws(Diagnostic) {
        if let blank = sentences.firstIndex(where: \.whole.inkBounds.isNull) {
            let name = sentences.count == 1 ? "the text" : "text \(blank + 1)"
            throw Diagnostic("\(name) has nothing to draw", hint: "give at least one visible character")
        }
        let width = sentences.map(\.whole.width).max() ?? 0
        self.script = script
        self.sentences = sentences.map { $0.widened(to: width) }
    }
}

/// What holds for the playing of all rows.
package struct PlayingConditions: Sendable {
    package var trigger = Trigger.load
    /// Whether a finite change goes full circle, to end on its first text.
    package var returnsToStill = false
    /// Whether a finite change stops on its last text all the same, while other motion returns.
    package var endsOnLastText = false
    /// How many rounds to play in place of endless ones, for a picture that must stop or start over.
    package var roundsInPlaceOfForever: Int?

    package init() {}

    func playback(_ repeats: Repeat, hasEntrance: Bool) -> Playback {
        guard repeats == .forever, let rounds = roundsInPlaceOfForever else {
            var playback = Playback(repeats: repeats, trigger: trigger, returnsToStill: returnsToStill)
            playback.endsOnLastText = endsOnLastText
            return playback
        }
        // An entrance brings the first text back. Without one, the change itself must.
        return Playback(
            repeats: .times(rounds), trigger: trigger, returnsToStill: returnsToStill || !hasEntrance)
    }
}

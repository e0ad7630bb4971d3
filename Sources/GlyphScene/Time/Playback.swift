/// How a scene is played.
package struct Playback: Sendable {
    package var repeats: Repeat
    package var trigger: Trigger
    /// Whether a finite change goes full circle, to end on its first text instead of its last.
    package var returnsToStill: Bool
    /// Whether a finite change stops on its last text all the same.
    package var endsOnLastText = false

    package init(repeats: Repeat, trigger: Trigger, returnsToStill: Bool = false) {
        self.repeats = repeats
        self.trigger = trigger
        self.returnsToStill = returnsToStill
    }
}

/// How a scene is played.
package struct Playback: Sendable {
    package var repeats: Repeat
    package var trigger: Trigger
    /// Whether a finite change goes full circle, to end on its first text instead of its last.
    package var returnsToStill = false

    package init(repeats: Repeat, trigger: Trigger) { (self.repeats, self.trigger) = (repeats, trigger) }
}

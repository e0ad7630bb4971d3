/// How a scene is played.
package struct Playback: Sendable {
    package var repeats: Repeat
    package var trigger: Trigger

    package init(repeats: Repeat, trigger: Trigger) {
        self.repeats = repeats
        self.trigger = trigger
    }
}

import GlyphBase

/// How often a heading's motion plays.
public enum Repeat: Hashable, Sendable {
    /// Without end.
    case forever
    /// A number of times, from 1 up.
    case times(Int)

    /// The number of rounds, which is infinite for ``forever``.
    package var count: Double {
        if case .times(let count) = self { Double(count) } else { .infinity }
    }
}

/// What starts a heading's motion.
public enum Trigger: String, NamedChoice {
    /// The heading's loading.
    case load
    /// A click, a tap or a key press. It needs inline SVG.
    case click
    /// The pointer's resting on the heading. It needs inline SVG.
    case hover
}

package struct Playback: Sendable {
    package var repeats: Repeat
    package var trigger: Trigger
    /// Whether a finite change goes full circle, to end on its first text instead of its last.
    package var returnsToStill = false

    package init(repeats: Repeat, trigger: Trigger) { (self.repeats, self.trigger) = (repeats, trigger) }
}

import GlyphSupport

/// How a scene is played.
package struct Playback: Sendable {
    package var repeats: Repeat
    package var trigger: Trigger
    package var scrollRange = ScrollRange()

    package init(repeats: Repeat, trigger: Trigger) {
        self.repeats = repeats
        self.trigger = trigger
    }
}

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
@nonexhaustive
public enum Trigger: String, NamedChoice {
    /// The heading's loading.
    case load
    /// A click, a tap or a key press. It needs an inline form.
    case click
    /// The pointer or the keyboard's focus, on the heading or on a link around it. It needs an inline form.
    case hover
    /// The heading's scrolling into sight. It needs an inline form with CSS, and plays at load where a browser cannot.
    case view
    /// Scrolling, which plays it forward and backward. It needs real text, and is still where a browser cannot.
    case scroll
}

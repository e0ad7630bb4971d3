import GlyphSupport

/// What starts a heading's motion.
@nonexhaustive
public enum Trigger: String, NamedChoice {
    /// The heading's loading.
    case load
    /// A click, a tap or a key press. It needs an inline form.
    case click
    /// The pointer's resting on the heading. It needs an inline form.
    case hover
    /// The heading's scrolling into sight. It needs an inline form with CSS, and plays at load where a browser cannot.
    case view
}

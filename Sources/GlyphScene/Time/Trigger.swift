import GlyphSupport

/// What starts a heading's motion.
@nonexhaustive
public enum Trigger: String, NamedChoice {
    /// The heading's loading.
    case load
    /// A click, a tap or a key press. It needs inline SVG.
    case click
    /// The pointer's resting on the heading. It needs inline SVG.
    case hover
}

import GlyphGraphics
import GlyphMotionTree
import GlyphScene
import GlyphSupport

/// What an effect makes of its texts: which parts are drawn, and how each moves. It says nothing of nodes.
package struct EffectOutput: Sendable {
    /// In the order in which they are drawn.
    package var units: [UnitMotion]
    /// Drawn over the units.
    package var props: [Prop] = []
    /// If set, nothing shows outside it.
    package var window: Rect?
    /// The length of one round, in seconds; 0 if nothing moves.
    package var period = 0.0

    /// For an effect that plays once: how long it takes to bring the text about, in seconds.
    package var entryTime = 0.0
    /// How long the last unit goes on after the last of a finite number of rounds, in seconds.
    package var overrun = 0.0
    /// For a change: which text stands when.
    package var succession: Succession?
    package var warnings: [Diagnostic] = []

    /// The output for a text with nothing to draw.
    package static let empty = EffectOutput(units: [])
}

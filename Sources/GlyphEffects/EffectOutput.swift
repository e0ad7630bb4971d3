import GlyphScene

/// What an effect makes of its texts.
package struct EffectOutput: Sendable {
    package var nodes: [Node]
    /// The length of one round, in seconds.
    package var period = 0.0
}

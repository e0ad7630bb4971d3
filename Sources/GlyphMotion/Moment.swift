/// One of the pictures that an animation can show.
package enum Moment: Hashable, Sendable {
    /// The finished heading, with no animation applied.
    case still
    /// Seconds after the motion starts.
    case playing(Double)
    /// Seconds after the start, for a viewer who prefers reduced motion.
    case reduced(Double)
}

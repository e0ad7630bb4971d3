import GlyphSupport

extension Choreography {
    /// What a track changes.
    @nonexhaustive
    public enum Aspect: String, NamedChoice {
        /// A move to the right, in px.
        case x
        /// A move down, in px.
        case y
        /// A clockwise turn, in degrees.
        case rotation
        /// A lean, in degrees.
        case skew
        /// A factor on both axes.
        case scale
        /// A factor on the width.
        case scaleX = "scale-x"
        /// A factor on the height.
        case scaleY = "scale-y"
        /// A turn about the horizontal axis, in degrees.
        case tilt
        /// From 0 to 1.
        case opacity
        /// The σ of a Gaussian blur, in px.
        case blur
        /// The strength of a halo, from 0 to 1.
        case glow
        /// A place in ``Choreography/palette``; 1.5 is midway between its second and third colours.
        case color
        /// How much of the unit an edge has uncovered, from 0 to 1.
        case wipe
        /// How far a band of light has crossed the unit, from 0 to 1. It shows at neither end.
        case shine
        /// How many other characters are still to show before the right one.
        case scramble

        /// The largest value that a track may have: 100 for a factor or a count, and the limit of a length for the rest.
        package var limit: Double { rest == 1 || self == .scramble ? 100 : Limits.length }

        /// The value in the still heading.
        package var rest: Double { [.scale, .scaleX, .scaleY, .opacity, .wipe].contains(self) ? 1 : 0 }
    }
}

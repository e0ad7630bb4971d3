import GlyphGraphics
import GlyphMotionTree
import GlyphSupport

extension Choreography {
    /// A fixed frame outside which a unit does not show, so that it can come from behind an edge.
    @nonexhaustive
    public enum Mask: String, NamedChoice {
        /// There is none.
        case none
        /// Around each unit.
        case unit
        /// Around each line.
        case line
    }

    /// The way that the edge of a wipe travels, or a band of light.
    @nonexhaustive
    public enum Direction: String, NamedChoice {
        /// In reading order.
        case forward
        /// Against it.
        case backward
        /// To the right.
        case right
        /// To the left.
        case left
        /// Upward.
        case up
        /// Downward.
        case down

        /// In degrees clockwise from the right.
        func angle(isRightToLeft: Bool) -> Double {
            switch self {
            case .forward: isRightToLeft ? 180 : 0
            case .backward: isRightToLeft ? 0 : 180
            case .right: 0
            case .left: 180
            case .up: 270
            case .down: 90
            }
        }
    }

    /// The colour of a band of light, and of a halo.
    @nonexhaustive
    public enum Light: Hashable, Sendable {
        /// White for a band. For a halo, a brighter kin of the text's colour, or amber for a dark grey or the page's.
        case automatic
        /// One fixed, solid colour.
        case color(Paint)

        func fixedColor() throws(Diagnostic) -> RGBA? {
            guard case .color(let paint) = self else { return nil }
            guard case .solid(.rgba(let color)) = paint.kind else {
                throw Diagnostic(
                    "the light cannot be a gradient or currentColor", hint: "give one colour", option: "light"
                )
            }
            return color
        }
    }
}

import GlyphGraphics
import GlyphMotion

/// The one description of an animated property. Poses, bounds, fitting, frames and plots all work from this.
package final class PropertyTraits: Sendable {
    /// What a value does to a node.
    package enum Role: Sendable {
        case transform(@Sendable (Vector) -> Transform)
        case opacity
        /// It changes how the node is filled or traced, in a way that each exporter must know.
        case paint
    }

    /// One of the numbers of a value.
    package struct Component: Sendable {
        package let name: String
        /// Whether a larger number is lower, or less, to the eye.
        package let isInverted: Bool

        init(_ name: String, isInverted: Bool = false) {
            self.name = name
            self.isInverted = isInverted
        }
    }

    /// What a clip of the property is played on.
    struct Subject {
        /// How far the content reaches from the node's origin along each axis, in px.
        let farthestCorner: Point
        /// The most by which the node's ancestors enlarge it.
        let magnification: Double
        /// The least and the greatest value of the clip.
        let range: (lower: Vector, upper: Vector)
    }

    package let role: Role
    /// The value that changes nothing.
    package let restValue: Vector
    /// In the order of a vector's numbers.
    package let components: [Component]
    /// For a transform that comes round to where it started, the change of value that takes it there.
    let fullCircle: Double?
    /// Whether the components are factors by which the content is enlarged.
    let isScaleFactor: Bool
    /// How much an error of 1 in each component counts: in px for a transform, and otherwise as opacity does.
    let fittingWeights: @Sendable (Subject) -> Vector

    init(
        role: Role, restValue: Vector, components: [Component], fullCircle: Double? = nil,
        isScaleFactor: Bool = false,
        fittingWeights: @escaping @Sendable (Subject) -> Vector
    ) {
        self.role = role
        self.restValue = restValue
        self.components = components
        self.fullCircle = fullCircle
        self.isScaleFactor = isScaleFactor
        self.fittingWeights = fittingWeights
    }
}

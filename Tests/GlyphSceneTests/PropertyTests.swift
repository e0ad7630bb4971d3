import Glyphcast
import TestSupport
import Testing

struct PropertyTests {
    /// The pose of a node at the origin, which holds one value.
    func pose(with property: Property, at value: Vector) -> Pose {
        let node = Node.box(Rect(width: 10, height: 10))
        return node.playing(Clip(property, Curve(value, for: 1))).pose(at: .playing(0.5))
    }

    func areAlike(_ first: Pose, _ second: Pose) -> Bool {
        first.transform == second.transform && first.opacity == second.opacity
            && first.paintValues.map(\.value) == second.paintValues.map(\.value)
    }

    // No node plays a plain number.
    @Test(arguments: Property.allCases.filter { $0 != .number })
    func theRestValueChangesNoPixel(property: Property) throws {
        // The square's clip starts at rest.
        let scene = try Scene(framing: .square(changing: property), padding: 2)
        #expect(try scene.picture(at: .playing(0)) == scene.picture(at: .still))
        #expect(try scene.picture(at: .playing(1)) != scene.picture(at: .still))
    }

    @Test(arguments: Property.allCases) func aPropertyChangesOnlyWhatItsRoleSays(property: Property) {
        let pose = pose(with: property, at: property.sampleValue)
        #expect((pose.transform != .identity) == property.isTransform)
        #expect((pose.opacity != 1) == (property == .opacity))
        #expect(pose.paintValues.map(\.property) == (property.isPaint ? [property] : []))
    }

    @Test(arguments: Property.allCases) func componentsHaveDistinctNames(property: Property) {
        let names = property.traits.components.map(\.name)
        #expect((1...4).contains(names.count))
        #expect(Set(names).count == names.count)
    }

    @Test(arguments: Property.allCases) func eachComponentCountsAndNoOtherNumberIsUsed(property: Property) {
        let axes = [Vector(1), Vector(0, 1), Vector(0, 0, 1), Vector(0, 0, 0, 1)]
        let componentCount = property.traits.components.count
        let value = property.sampleValue
        for axis in axes.prefix(componentCount) {
            #expect(!areAlike(pose(with: property, at: value), pose(with: property, at: value + axis * 0.5)))
        }
        for axis in axes.dropFirst(componentCount) {
            #expect(value.dot(axis) == 0)
            #expect(property.traits.restValue.dot(axis) == 0)
        }
    }

    /// Where SVG's `translate`, `scale`, `rotate` and `skewX` take the point (3, 4).
    static let movedPoints: [(Property, Vector, Point)] = [
        (.translation, Vector(10, 20), Point(13, 24)), (.scale, Vector(2, -1), Point(6, -4)),
        (.rotation, Vector(90), Point(-4, 3)), (.skew, Vector(45), Point(7, 4)),
    ]

    @Test(arguments: movedPoints) func transformsAreThoseOfSVG(
        property: Property, value: Vector, moved: Point
    ) {
        #expect((pose(with: property, at: value).transform.apply(to: Point(3, 4)) - moved).length < 1e-9)
    }
}

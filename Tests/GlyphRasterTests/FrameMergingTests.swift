import GlyphCodecs
import Glyphcast
import TestSupport
import Testing

struct FrameMergingTests {
    /// The delays of a GIF that shows one second of a node, at five frames a second.
    func delays(of node: Node) throws -> [Int] {
        var scene = try Scene(framing: node, padding: 2)
        scene.period = 1
        return try GIFInfo(Raster(scene, options: Raster.Options(scale: 1, framesPerSecond: 5)).gif()).delays
    }

    @Test(.runsPrograms, arguments: Property.ofNodes) func framesThatDifferInOnePropertyAreKept(
        property: Property
    ) throws {
        #expect(try delays(of: .square(changing: property)) == [20, 20, 20, 20, 20])
    }

    @Test(.runsPrograms, arguments: Property.ofNodes) func framesAreMergedWhileAPropertyHolds(
        property: Property
    ) throws {
        let rest = property.traits.restValue
        let jump = Curve(from: rest, steps: [(time: 0.5, value: property.sampleValue)], duration: 1)
        #expect(try delays(of: Node.square(changing: property).playing(Clip(property, jump))) == [60, 40])
    }

    @Test(.runsPrograms) func framesThatDifferOnlyInAMaskAreKept() throws {
        let rect = Rect(width: 20, height: 20)
        var node = Node.box(rect).painted(Paint(hex: 0), across: rect)
        node.mask = Mask(.square(changing: .translation))
        #expect(try delays(of: node) == [20, 20, 20, 20, 20])
    }
}

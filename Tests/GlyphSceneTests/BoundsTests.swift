import Glyphcast
import TestSupport
import Testing

struct BoundsTests {
    /// Its far corner is 50 px from the origin.
    let box = Node.box(Rect(width: 40, height: 30))

    func distance(_ first: Rect, _ second: Rect) -> Double {
        max(
            abs(first.minX - second.minX), abs(first.minY - second.minY), abs(first.maxX - second.maxX),
            abs(first.maxY - second.maxY))
    }

    @Test func aGroupCoversItsShapesAndImages() {
        let image = Node(.image(.quarters(in: Rect(x: -5, y: -5, width: 10, height: 10))), at: Point(60, 0))
        let group = Node(.group([box, image]), at: Point(1, 2))
        #expect(group.bounds == Rect(minX: 1, minY: -3, maxX: 66, maxY: 32))
    }

    @Test func anEmptyGroupCoversNothingHoweverItMoves() {
        #expect(Node(.group([])).playing(.ramp(.rotation, from: .zero, to: Vector(90))).bounds.isNull)
    }

    @Test func aQuarterTurnCoversTheArcOfTheFarCorner() {
        let node = box.playing(.ramp(.rotation, from: .zero, to: Vector(90)))
        #expect(distance(node.bounds, Rect(minX: -30, minY: 0, maxX: 40, maxY: 50)) < 1e-9)
    }

    @Test(arguments: [360.0, -360, 1e6]) func aFullTurnCoversTheCircleOfTheFarCorner(degrees: Double) {
        let node = box.playing(.ramp(.rotation, from: .zero, to: Vector(degrees)))
        #expect(distance(node.bounds, Rect(.zero).outset(by: 50)) < 1e-9)
    }

    @Test func theStillPoseIsCoveredThoughTheMotionNeverPassesIt() {
        let node = box.playing(.ramp(.translation, from: Vector(100, 0), to: Vector(200, 0)))
        #expect(node.bounds == Rect(width: 240, height: 30))
    }

    @Test func aStillTransformTurnsAllThatTheMotionCovers() {
        var node = box.playing(.ramp(.translation, from: .zero, to: Vector(10, 0)))
        node.stillTransform = .rotation(degrees: 90)
        node.position = Point(100, 0)
        #expect(distance(node.bounds, Rect(minX: 70, minY: 0, maxX: 100, maxY: 50)) < 1e-9)
    }

    @Test func aFixedMaskCutsTheBounds() {
        var node = box
        node.mask = Mask(Outline(Rect(x: 10, y: -10, width: 100, height: 20)))
        #expect(node.bounds == Rect(minX: 10, minY: 0, maxX: 40, maxY: 10))
    }

    @Test func aMovingMaskLetsThroughAllThatItPassesOver() {
        var node = box
        let slit = Node.box(Rect(width: 5, height: 99))
        node.mask = Mask(slit.playing(.ramp(.translation, from: .zero, to: Vector(20, 0))))
        #expect(node.bounds == Rect(width: 25, height: 30))
    }

    @Test func aShadowReachesThreeSigmasPastItsOffset() {
        var node = box
        node.shadow = DropShadow(color: .current, offset: Point(10, 0), blur: 2)
        #expect(node.bounds == Rect(minX: 0, minY: -6, maxX: 56, maxY: 36))
    }

    @Test func aPensLineGrowsWithTheShapeThatItTraces() {
        var node = Node(.group([box.playing(.ramp(.scale, from: Vector(1, 1), to: Vector(3, 3)))]))
        node.pen = Pen(width: 4, dashLength: 140)
        #expect(node.bounds == Rect(width: 120, height: 90).outset(by: 6))
    }

    @Test func aFramedSceneHasItsPaddingAroundTheWholeMotion() throws {
        let node = box.playing(.ramp(.translation, from: .zero, to: Vector(0, -20)))
        let scene = try Scene(framing: node, padding: 3)
        #expect(scene.canvas == Rect(width: 46, height: 56))
        #expect(scene.root.position == Point(3, 23))
    }

    @Test(arguments: 0..<40) func boundsHoldEveryPose(seed: Int) {
        var random = SeededRandom(seed: seed)
        let node = random.node(depth: seed % 3)
        let moments = [.still] + stride(from: -1, through: 5, by: 0.03).map(Moment.playing)
        let covered = moments.flatMap { corners(of: node, at: $0) }.union { Rect($0) }
        #expect(distance(node.bounds.union(covered), node.bounds) < 1e-6)
    }

    /// The corners of every shape and image within a node, in its parent's coordinates.
    func corners(of node: Node, at moment: Moment) -> [Point] {
        let own: [Point] =
            switch node.content {
            case .shape(let shape): shape.outline.steps.map(\.end)
            case .image(let bitmap): Outline(bitmap.frame).steps.map(\.end)
            case .glyph, .group: node.children.flatMap { corners(of: $0, at: moment) }
            }
        return own.map(node.pose(at: moment).transform.apply)
    }
}

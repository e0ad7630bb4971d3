import GlyphGraphics
import Testing

struct GeometryTests {
    let rect = Rect(x: 1, y: 2, width: 4, height: 6)

    func isNear(_ first: Point, _ second: Point) -> Bool { (first - second).length < 1e-9 }

    @Test func aUnionHoldsBothAndAnIntersectionWhatTheyShare() {
        let other = Rect(minX: 3, minY: 0, maxX: 9, maxY: 4)
        #expect(rect.union(other) == Rect(minX: 1, minY: 0, maxX: 9, maxY: 8))
        #expect(rect.intersection(other) == Rect(minX: 3, minY: 2, maxX: 5, maxY: 4))
    }

    @Test func theNullRectangleIsNothing() {
        #expect(rect.union(.null) == rect)
        #expect(rect.intersection(rect.offset(by: Point(10, 0))) == .null)
        #expect(Rect.null.applying(.rotation(degrees: 30)).isNull)
        #expect(Outline().bounds.isNull)
        #expect(!Rect(Point.zero).isNull)
    }

    @Test func anIntegralRectangleGrowsOutward() {
        let fractional = Rect(minX: -0.1, minY: 0.9, maxX: 1.1, maxY: 2)
        #expect(fractional.integral == Rect(minX: -1, minY: 0, maxX: 2, maxY: 2))
    }

    @Test func aTiltedSquareIsAsWideAsItsDiagonal() {
        let bounds = Rect(width: 1, height: 1).applying(.rotation(degrees: 45))
        #expect(abs(bounds.width - 2.0.squareRoot()) < 1e-12)
        #expect(abs(bounds.height - 2.0.squareRoot()) < 1e-12)
    }

    @Test func rotationAndSkewAreThoseOfSVG() {
        #expect(isNear(Transform.rotation(degrees: 90).apply(to: Point(1, 0)), Point(0, 1)))
        #expect(isNear(Transform.skew(degrees: 45).apply(to: Point(0, 2)), Point(2, 2)))
    }

    @Test func aProductAppliesItsRightSideFirst() {
        let shift = Transform.translation(Point(10, 0))
        let scale = Transform.scale(2, 3)
        #expect((shift * scale).apply(to: Point(1, 1)) == Point(12, 3))
        #expect((scale * shift).apply(to: Point(1, 1)) == Point(22, 3))
    }

    @Test func anInverseUndoesItsTransform() throws {
        let transform = Transform.translation(Point(3, -4)) * .rotation(degrees: 25) * .scale(2, -0.5)
        let inverse = try #require(transform.inverse)
        #expect(isNear(inverse.apply(to: transform.apply(to: Point(5, 7))), Point(5, 7)))
    }

    @Test func aFlatteningTransformHasNoInverse() {
        #expect(Transform.scale(1, 0).inverse == nil)
    }

    @Test func eachContourIsClosedOnce() {
        let start = Point(0, 0)
        let open: [Outline.Step] = [.move(start), .line(Point(1, 0)), .line(Point(1, 1))]
        let triangle = [start, Point(1, 0), Point(1, 1), start]
        #expect(Outline(open + open + [.line(start)]).polylines == [triangle, triangle])
    }

    @Test func aQuadraticIsFlattenedOnToItsParabola() {
        // With these controls, x = t and y = t².
        let points = Outline([.move(.zero), .quadratic(Point(0.5, 0), Point(1, 1))]).polylines[0]
        #expect(points.count > 4)
        for point in points { #expect(abs(point.y - point.x * point.x) < 1e-12) }
    }

    @Test func aSquareWithTooLargeARadiusIsACircle() {
        let square = Rect(x: -1, y: -1, width: 2, height: 2)
        let circle = Outline(square, cornerRadius: 5)
        #expect(circle.bounds == square)
        // The usual cubic strays from a quarter circle by 0.03% of its radius.
        for point in circle.polylines.joined() { #expect(abs(point.length - 1) < 3e-4) }
    }
}

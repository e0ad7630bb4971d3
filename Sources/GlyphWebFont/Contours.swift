import GlyphGraphics
import GlyphPlatform
import GlyphSupport

/// An outline as TrueType stores it: whole-numbered points, on the curve or off it, with y up.
struct Contours {
    struct Vertex: Equatable {
        let x, y: Int
        let isOnCurve: Bool
    }

    /// A vertex before it is rounded to the grid.
    private struct ExactVertex {
        let point: Point
        let isOnCurve: Bool
    }

    /// The farthest that a point may be from the origin, for the step between any two to fit 16 bits.
    static let coordinateLimit = 16383.0

    private(set) var loops: [[Vertex]] = []

    /// - Parameter scale: Font units for each px.
    init(_ outline: Outline, scale: Double) {
        var vertices: [ExactVertex] = []
        for step in outline.applying(.scale(scale, -scale)).steps {
            switch step {
            case .move:
                addLoop(vertices)
                vertices = []
            case .line: break
            case .quadratic(let control, _): vertices.append(ExactVertex(point: control, isOnCurve: false))
            case .cubic(let first, let second, let end):
                let start = vertices.last?.point ?? first
                let controls = Self.quadraticControls(start, first, second, end)
                vertices += controls.map { ExactVertex(point: $0, isOnCurve: false) }
            }
            vertices.append(ExactVertex(point: step.end, isOnCurve: true))
        }
        addLoop(vertices)
    }

    var pointCount: Int { loops.reduce(0) { $0 + $1.count } }

    /// Rounds one contour to the grid, and leaves out the points that TrueType does not need.
    private mutating func addLoop(_ contour: [ExactVertex]) {
        let endsOnStart = contour.count > 1 && contour[0].point == contour[contour.count - 1].point
        let count = endsOnStart ? contour.count - 1 : contour.count
        var loop: [Vertex] = []
        for index in 0..<count {
            let exact = contour[index]
            let vertex = Vertex(
                x: Self.unit(exact.point.x), y: Self.unit(exact.point.y), isOnCurve: exact.isOnCurve)
            if exact.isOnCurve {
                let before = contour[(index + count - 1) % count]
                let after = contour[(index + 1) % count]
                if Self.isImplied(exact.point, between: before, and: after) || vertex == loop.last {
                    continue
                }
            }
            loop.append(vertex)
        }
        // Fewer points enclose nothing.
        if loop.count > 2 { loops.append(loop) }
    }

    /// TrueType puts a point of the curve midway between any two control points in a row.
    private static func isImplied(_ point: Point, between before: ExactVertex, and after: ExactVertex) -> Bool
    {
        guard !before.isOnCurve, !after.isOnCurve else { return false }
        let middle = (before.point + after.point) * 0.5
        return (middle - point).length < 0.1
    }

    /// Rounds to the grid.
    static func unit(_ value: Double) -> Int {
        value.isFinite ? Int(value.clamped(to: -coordinateLimit...coordinateLimit).rounded()) : 0
    }

    /// The controls of a quadratic spline within a third of a unit of a cubic curve.
    private static func quadraticControls(_ p0: Point, _ p1: Point, _ p2: Point, _ p3: Point) -> [Point] {
        // The curve is p0 + linear·t + square·t² + cube·t³.
        let linear = (p1 - p0) * 3
        let square = (p2 - p1 * 2 + p0) * 3
        let cube = p3 - p0 + (p1 - p2) * 3
        // A quadratic cannot follow the t³ term. Cutting the curve into n parts shrinks that term by n³.
        let count = cube.length.isFinite ? Int(cbrt(cube.length / 4).rounded(.up).clamped(to: 2...16)) : 2
        let step = 1 / Double(count)
        return (0..<count).map { index in
            let t = Double(index) * step
            let start = p0 + linear * t + square * (t * t) + cube * (t * t * t)
            let velocity = linear + square * (2 * t) + cube * (3 * t * t)
            // The outer controls lie on the cubic's end tangents, so that smooth joins stay smooth.
            if index == 0 { return start + velocity * (step / 2) }
            if index == count - 1 { return p3 - (p3 - p2) * (1.5 * step) }
            return start + velocity * (step / 2) - cube * (step * step * step / 4)
        }
    }
}

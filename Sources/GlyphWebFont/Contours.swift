import GlyphGraphics
import GlyphPlatform
import GlyphSupport

/// An outline as TrueType stores it: whole-numbered points, on the curve or off it, with y up.
struct Contours {
    struct Vertex: Equatable {
        let x, y: Int
        let isOnCurve: Bool
    }

    /// The farthest that a point may be from the origin, for the step between any two to fit 16 bits.
    static let reach = 16383.0

    private(set) var loops: [[Vertex]] = []

    /// - Parameter scale: Font units for each px.
    init(_ outline: Outline, scale: Double) {
        var points: [(point: Point, isOnCurve: Bool)] = []
        for step in outline.applying(.scale(scale, -scale)).steps {
            switch step {
            case .move:
                close(points)
                points = []
            case .line: break
            case .quadratic(let control, _): points.append((control, false))
            case .cubic(let first, let second, let end):
                let start = points.last?.point ?? first
                points += Self.quadraticControls(start, first, second, end).map { ($0, false) }
            }
            points.append((step.end, true))
        }
        close(points)
    }

    var pointCount: Int { loops.reduce(0) { $0 + $1.count } }

    private mutating func close(_ open: [(point: Point, isOnCurve: Bool)]) {
        let points =
            open.count > 1 && open[0].point == open[open.count - 1].point ? Array(open.dropLast()) : open
        var loop: [Vertex] = []
        for (index, (point, isOnCurve)) in points.enumerated() {
            let (before, after) = (
                points[(index + points.count - 1) % points.count], points[(index + 1) % points.count]
            )
            // A point midway between two controls is implied.
            let isImplied =
                !before.isOnCurve && !after.isOnCurve
                && ((before.point + after.point) * 0.5 - point).length < 0.1
            let vertex = Vertex(x: Self.unit(point.x), y: Self.unit(point.y), isOnCurve: isOnCurve)
            if !isOnCurve || !isImplied && vertex != loop.last { loop.append(vertex) }
        }
        if loop.count > 2 { loops.append(loop) }
    }

    /// Rounds to the grid.
    static func unit(_ value: Double) -> Int {
        value.isFinite ? Int(value.clamped(to: -reach...reach).rounded()) : 0
    }

    /// The controls of a quadratic spline within a third of a unit of a cubic curve.
    private static func quadraticControls(_ p0: Point, _ p1: Point, _ p2: Point, _ p3: Point) -> [Point] {
        // Of the cubic as a polynomial, a quadratic cannot follow the t³ term. Cutting into n parts shrinks it by n³.
        let (linear, square, cube) = ((p1 - p0) * 3, (p2 - p1 * 2 + p0) * 3, p3 - p0 + (p1 - p2) * 3)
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

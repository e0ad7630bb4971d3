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
        let rounded: Vertex

        init(point: Point, isOnCurve: Bool) {
            self.point = point
            rounded = Vertex(x: unit(point.x), y: unit(point.y), isOnCurve: isOnCurve)
        }

        var isOnCurve: Bool { rounded.isOnCurve }
    }

    /// The farthest that a point may be from the origin, for the step between any two to fit 16 bits.
    static let coordinateLimit = 16383.0

    private(set) var loops: [[Vertex]] = []

    /// - Parameter scale: Font units for each px.
    init(_ outline: Outline, scale: Double) { self = Self.matching([outline], scale: scale)[0] }

    private init() {}

    /// The contours of outlines whose steps correspond, with vertices that correspond too.
    static func matching(_ outlines: [Outline], scale: Double) -> [Contours] {
        let masters = outlines.map { $0.applying(.scale(scale, -scale)).steps }
        var contours = masters.map { _ in Contours() }
        var loops = masters.map { _ in [ExactVertex]() }
        for master in loops.indices { loops[master].reserveCapacity(2 * masters[0].count) }
        for index in masters[0].indices {
            if masters[0][index].isMove {
                add(loops, to: &contours)
                for master in loops.indices { loops[master].removeAll(keepingCapacity: true) }
            }
            var partCount = 0
            for master in masters.indices {
                guard let cubic = Cubic(masters[master][index], after: loops[master].last?.point) else {
                    break
                }
                partCount = max(partCount, cubic.partCount)
            }
            for master in masters.indices {
                extend(&loops[master], by: masters[master][index], cubicPartCount: partCount)
            }
        }
        add(loops, to: &contours)
        return contours
    }

    var pointCount: Int { loops.reduce(0) { $0 + $1.count } }

    private static func extend(_ loop: inout [ExactVertex], by step: Outline.Step, cubicPartCount: Int) {
        if case .quadratic(let control, _) = step {
            loop.append(ExactVertex(point: control, isOnCurve: false))
        } else if let cubic = Cubic(step, after: loop.last?.point) {
            loop += cubic.quadraticControls(count: cubicPartCount).map {
                ExactVertex(point: $0, isOnCurve: false)
            }
        }
        loop.append(ExactVertex(point: step.end, isOnCurve: true))
    }

    /// Rounds one contour of each master to the grid, and leaves out the points that TrueType needs in none.
    private static func add(_ loops: [[ExactVertex]], to contours: inout [Contours]) {
        let endsOnStart = loops.allSatisfy { $0.count > 1 && $0[0].point == $0[$0.count - 1].point }
        let count = endsOnStart ? loops[0].count - 1 : loops[0].count
        var kept: [Int] = []
        kept.reserveCapacity(count)
        for index in 0..<count {
            let isNeedless = loops.allSatisfy { loop in
                guard loop[index].isOnCurve else { return false }
                let before = loop[index == 0 ? count - 1 : index - 1]
                let after = loop[index == count - 1 ? 0 : index + 1]
                if isImplied(loop[index].point, between: before, and: after) { return true }
                return kept.last.map { loop[$0].rounded == loop[index].rounded } ?? false
            }
            if !isNeedless { kept.append(index) }
        }
        // Fewer points enclose nothing.
        guard kept.count > 2 else { return }
        for (master, loop) in loops.enumerated() {
            contours[master].loops.append(kept.map { loop[$0].rounded })
        }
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
        guard value.isFinite else { return 0 }
        let within = min(max(value, -coordinateLimit), coordinateLimit)
        return Int(within < 0 ? within - 0.5 : within + 0.5)
    }
}

/// A cubic curve, which TrueType can hold only as a spline of quadratic ones.
struct Cubic {
    private let p0, p1, p2, p3: Point

    /// `nil` for any other kind of step.
    init?(_ step: Outline.Step, after start: Point?) {
        guard case .cubic(let first, let second, let end) = step else { return nil }
        p0 = start ?? first
        p1 = first
        p2 = second
        p3 = end
    }

    // The curve is p0 + linear·t + square·t² + cube·t³.
    private var linear: Point { (p1 - p0) * 3 }
    private var square: Point { (p2 - p1 * 2 + p0) * 3 }
    private var cube: Point { p3 - p0 + (p1 - p2) * 3 }

    /// How many quadratic curves come within a third of a unit of it.
    var partCount: Int {
        // A quadratic cannot follow the t³ term. Cutting the curve into n parts shrinks that term by n³.
        cube.length.isFinite ? Int(cbrt(cube.length / 4).rounded(.up).clamped(to: 2...16)) : 2
    }

    func quadraticControls(count: Int) -> [Point] {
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

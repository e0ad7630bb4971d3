import GlyphGraphics
import GlyphPlatform
import GlyphSupport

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

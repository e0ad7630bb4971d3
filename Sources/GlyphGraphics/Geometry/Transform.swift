import GlyphPlatform

/// An affine map, with the entries of SVG's `matrix(a b c d e f)`.
package struct Transform: Hashable, Sendable {
    package var a, b, c, d, e, f: Double

    package init(a: Double = 1, b: Double = 0, c: Double = 0, d: Double = 1, e: Double = 0, f: Double = 0) {
        self.a = a
        self.b = b
        self.c = c
        self.d = d
        self.e = e
        self.f = f
    }

    package static let identity = Transform()

    package static func translation(_ shift: Point) -> Transform { Transform(e: shift.x, f: shift.y) }
    package static func scale(_ x: Double, _ y: Double) -> Transform { Transform(a: x, d: y) }
    package static func skew(degrees: Double) -> Transform { Transform(c: tan(degrees * .pi / 180)) }

    /// A clockwise rotation about the origin.
    package static func rotation(degrees: Double) -> Transform {
        let angle = degrees * .pi / 180
        return Transform(a: cos(angle), b: sin(angle), c: -sin(angle), d: cos(angle))
    }

    package func apply(to point: Point) -> Point {
        Point(a * point.x + c * point.y + e, b * point.x + d * point.y + f)
    }

    /// The map that applies `inner` first.
    package static func * (outer: Transform, inner: Transform) -> Transform {
        let shift = outer.apply(to: Point(inner.e, inner.f))
        return Transform(
            a: outer.a * inner.a + outer.c * inner.b, b: outer.b * inner.a + outer.d * inner.b,
            c: outer.a * inner.c + outer.c * inner.d, d: outer.b * inner.c + outer.d * inner.d,
            e: shift.x, f: shift.y)
    }

    /// The same map, with `center` in the place of the origin.
    package func about(_ center: Point) -> Transform {
        .translation(center) * self * .translation(center * -1)
    }

    /// The factor on areas, which is negative for a mirror image.
    package var determinant: Double { a * d - b * c }

    /// `nil` if the map flattens the plane.
    package var inverse: Transform? {
        guard abs(determinant) > 1e-12 else { return nil }
        let linear = Transform(
            a: d / determinant, b: -b / determinant, c: -c / determinant, d: a / determinant)
        return linear * .translation(Point(-e, -f))
    }
}

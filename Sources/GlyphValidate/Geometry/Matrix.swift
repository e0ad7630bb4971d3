import GlyphPlatform

/// An SVG transform, with the six numbers of `matrix(a b c d e f)`.
///
/// The validator has its own geometry, so that a mistake in the exporter's is not repeated here.
struct Matrix: Hashable {
    var a = 1.0
    var b = 0.0
    var c = 0.0
    var d = 1.0
    var e = 0.0
    var f = 0.0

    static let identity = Matrix()

    static func translation(x: Double = 0, y: Double = 0) -> Matrix { Matrix(e: x, f: y) }
    static func scale(x: Double = 1, y: Double = 1) -> Matrix { Matrix(a: x, d: y) }
    static func skewX(degrees: Double) -> Matrix { Matrix(c: tan(radians(degrees))) }
    static func skewY(degrees: Double) -> Matrix { Matrix(b: tan(radians(degrees))) }

    static func rotation(degrees: Double, centerX: Double = 0, centerY: Double = 0) -> Matrix {
        let angle = radians(degrees)
        let aboutOrigin = Matrix(a: cos(angle), b: sin(angle), c: -sin(angle), d: cos(angle))
        return translation(x: centerX, y: centerY) * aboutOrigin * translation(x: -centerX, y: -centerY)
    }

    var isTranslation: Bool { self == .translation(x: e, y: f) }

    func apply(to point: Box.Point) -> Box.Point {
        Box.Point(x: a * point.x + c * point.y + e, y: b * point.x + d * point.y + f)
    }

    /// The transform that applies `inner` first and then `outer`.
    static func * (outer: Matrix, inner: Matrix) -> Matrix {
        Matrix(
            a: outer.a * inner.a + outer.c * inner.b,
            b: outer.b * inner.a + outer.d * inner.b,
            c: outer.a * inner.c + outer.c * inner.d,
            d: outer.b * inner.c + outer.d * inner.d,
            e: outer.a * inner.e + outer.c * inner.f + outer.e,
            f: outer.b * inner.e + outer.d * inner.f + outer.f)
    }

    private static func radians(_ degrees: Double) -> Double { degrees * .pi / 180 }
}

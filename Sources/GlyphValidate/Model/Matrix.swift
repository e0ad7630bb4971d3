import GlyphPlatform

/// An SVG transform. The validator keeps its own geometry, so as to be a second opinion on the exporter's.
struct Matrix: Hashable {
    var a = 1.0, b = 0.0, c = 0.0, d = 1.0, e = 0.0, f = 0.0

    var isTranslation: Bool { self == Matrix(e: e, f: f) }

    static func * (m: Matrix, n: Matrix) -> Matrix {
        Matrix(
            a: m.a * n.a + m.c * n.b, b: m.b * n.a + m.d * n.b, c: m.a * n.c + m.c * n.d,
            d: m.b * n.c + m.d * n.d,
            e: m.a * n.e + m.c * n.f + m.e, f: m.b * n.e + m.d * n.f + m.f)
    }
}

extension Matrix {
    /// One transform function, with lengths in px and angles in degrees.
    init?(_ name: String, _ n: [Double]) {
        switch (name.asciiLowercased, n.count) {
        case ("translate", 1...2), ("translate3d", 3), ("translatex", 1):
            self.init(e: n[0], f: n.count > 1 ? n[1] : 0)
        case ("translatey", 1): self.init(f: n[0])
        case ("scale", 1...2): self.init(a: n[0], d: n[n.count - 1])
        case ("scalex", 1): self.init(a: n[0])
        case ("scaley", 1): self.init(d: n[0])
        case ("skewx", 1): self.init(c: tan(n[0] * .pi / 180))
        case ("skewy", 1): self.init(b: tan(n[0] * .pi / 180))
        case ("matrix", 6): self.init(a: n[0], b: n[1], c: n[2], d: n[3], e: n[4], f: n[5])
        case ("rotate", 1), ("rotate", 3):
            let (angle, x, y) = (n[0] * .pi / 180, n.count == 3 ? n[1] : 0, n.count == 3 ? n[2] : 0)
            self =
                Matrix(e: x, f: y) * Matrix(a: cos(angle), b: sin(angle), c: -sin(angle), d: cos(angle))
                * Matrix(e: -x, f: -y)
        default: return nil
        }
    }

    /// A transform list, from CSS or from an attribute; `nil` if it has percentages or anything else unknown.
    init?(list tokens: [Token]) {
        self.init()
        for token in tokens.words where !token.isDelimiter(",") && token.keyword != "none" {
            let arguments = token.children.words.filter { !$0.isDelimiter(",") }
            let numbers = arguments.compactMap(Calculation.evaluate).filter {
                ["", "px", "deg"].contains($0.text)
            }.map(\.number)
            guard numbers.count == arguments.count, let step = Matrix(token.text, numbers) else { return nil }
            self = self * step
        }
    }
}

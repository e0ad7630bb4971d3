import GlyphSupport

/// An upright rectangle.
struct Box {
    var x: ClosedRange<Double>
    var y: ClosedRange<Double>

    init?(_ points: [(x: Double, y: Double)]) {
        let (xs, ys) = (points.map(\.x), points.map(\.y))
        guard (xs + ys).allSatisfy(\.isFinite), let left = xs.min(), let right = xs.max(), let top = ys.min(),
            let bottom = ys.max()
        else { return nil }
        (x, y) = (left...right, top...bottom)
    }

    func applying(_ m: Matrix) -> Box? {
        Box(
            [x.lowerBound, x.upperBound].flatMap { x in
                [y.lowerBound, y.upperBound].map { y in (m.a * x + m.c * y + m.e, m.b * x + m.d * y + m.f) }
            })
    }

    /// The part of the box that lies within `frame`, from 0 to 1.
    func share(within frame: Box) -> Double {
        func share(_ own: ClosedRange<Double>, _ frame: ClosedRange<Double>) -> Double {
            let (length, common) = (own.upperBound - own.lowerBound, own.clamped(to: frame))
            return length < 1
                ? (own.overlaps(frame) ? 1 : 0) : (common.upperBound - common.lowerBound) / length
        }
        return share(x, frame.x) * share(y, frame.y)
    }

    /// The bounds of the points that a path's data passes through.
    init?(pathData: String) {
        let arities: [UInt8: Int] = [
            0x6D: 2, 0x6C: 2, 0x68: 1, 0x76: 1, 0x63: 6, 0x73: 4, 0x71: 4, 0x74: 2, 0x61: 7, 0x7A: 0,
        ]
        var scanner = NumberScanner(pathData)
        var points: [(x: Double, y: Double)] = []
        var (pen, start) = ((x: 0.0, y: 0.0), (x: 0.0, y: 0.0))
        while let command = scanner.byte() {
            let (letter, isRelative) = (Unicode.Scalar(command | 0x20), command & 0x20 != 0)
            var numbers: [Double] = []
            while let number = scanner.number() { numbers.append(number) }
            guard let arity = arities[command | 0x20], arity == 0 || numbers.count % arity == 0 else {
                return nil
            }
            if arity == 0 { pen = start }
            for end in stride(from: arity, through: arity == 0 ? -1 : numbers.count, by: max(arity, 1)) {
                if letter != "v" { pen.x = (isRelative ? pen.x : 0) + numbers[end - min(arity, 2)] }
                if letter != "h" { pen.y = (isRelative ? pen.y : 0) + numbers[end - 1] }
                if letter == "m", end == arity { start = pen }
                points.append(pen)
            }
        }
        self.init(points)
    }
}

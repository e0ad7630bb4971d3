import GlyphSupport

/// An upright rectangle, in user units.
struct Box {
    struct Point {
        var x: Double
        var y: Double
    }

    let x: ClosedRange<Double>
    let y: ClosedRange<Double>

    /// The bounds of some points; `nil` if there are none, or one is not finite.
    init?(around points: [Point]) {
        guard points.allSatisfy({ $0.x.isFinite && $0.y.isFinite }) else { return nil }
        let xs = points.map(\.x)
        let ys = points.map(\.y)
        guard let left = xs.min(), let right = xs.max() else { return nil }
        guard let top = ys.min(), let bottom = ys.max() else { return nil }
        x = left...right
        y = top...bottom
    }

    init?(left: Double, top: Double, right: Double, bottom: Double) {
        self.init(around: [Point(x: left, y: top), Point(x: right, y: bottom)])
    }

    /// The bounds of the box once it is transformed.
    func applying(_ matrix: Matrix) -> Box? {
        let corners = [
            Point(x: x.lowerBound, y: y.lowerBound), Point(x: x.lowerBound, y: y.upperBound),
            Point(x: x.upperBound, y: y.lowerBound), Point(x: x.upperBound, y: y.upperBound),
        ]
        return Box(around: corners.map(matrix.apply))
    }

    /// The part of the box's area that lies within `frame`, from 0 to 1.
    func fraction(within frame: Box) -> Double {
        Self.fraction(of: x, within: frame.x) * Self.fraction(of: y, within: frame.y)
    }

    private static func fraction(of side: ClosedRange<Double>, within frame: ClosedRange<Double>) -> Double {
        let length = side.upperBound - side.lowerBound
        // A side shorter than one unit counts as a point, which is either in or out.
        if length < 1 { return side.overlaps(frame) ? 1 : 0 }
        let overlap = side.clamped(to: frame)
        return (overlap.upperBound - overlap.lowerBound) / length
    }
}

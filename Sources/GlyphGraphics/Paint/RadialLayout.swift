/// The shape, size and centre of a CSS `radial-gradient()`.
struct RadialLayout: Hashable, Sendable {
    /// A share of the box's width or height, and some px more.
    struct Length: Hashable, Sendable {
        var share = 0.0
        var pixels = 0.0

        static let half = Length(share: 0.5)

        func resolved(in whole: Double) -> Double { share * whole + pixels }
    }

    /// What of the box the last colour reaches.
    enum Reach: String, Sendable {
        case closestSide = "closest-side"
        case farthestSide = "farthest-side"
        case closestCorner = "closest-corner"
        case farthestCorner = "farthest-corner"
    }

    enum Size: Hashable, Sendable {
        case reaching(Reach)
        case radii(Length, Length)
    }

    var isCircle = false
    var size = Size.reaching(.farthestCorner)
    var centerX = Length.half
    var centerY = Length.half

    /// In px. A gradient with no size would not be drawn, where CSS wants its last colour.
    private static let leastRadius = 0.1

    func geometry(in box: Rect) -> GradientGeometry {
        let offset = Point(centerX.resolved(in: box.width), centerY.resolved(in: box.height))
        let center = box.origin + offset
        let radii = radii(from: offset, in: box)
        let radius = max(radii.x, Self.leastRadius)
        let squeeze = Transform.scale(1, max(radii.y, Self.leastRadius) / radius)
        return .circles(
            start: GradientGeometry.Circle(center: center, radius: 0),
            end: GradientGeometry.Circle(center: center, radius: radius), squeeze.about(center))
    }

    /// - Parameter offset: That of the centre from the box's origin.
    private func radii(from offset: Point, in box: Rect) -> Point {
        switch size {
        case .radii(let across, let down):
            return Point(across.resolved(in: box.width), down.resolved(in: box.height))
        case .reaching(let reach):
            let isClosest = reach == .closestSide || reach == .closestCorner
            func pick(_ first: Double, _ second: Double) -> Double {
                isClosest ? min(first, second) : max(first, second)
            }
            let sides = Point(
                pick(abs(offset.x), abs(box.width - offset.x)),
                pick(abs(offset.y), abs(box.height - offset.y)))
            if reach == .closestSide || reach == .farthestSide {
                return isCircle ? Point(1, 1) * pick(sides.x, sides.y) : sides
            }
            // An ellipse through a corner has the proportions of the one that touches the sides.
            return isCircle ? Point(1, 1) * sides.length : sides * 2.0.squareRoot()
        }
    }
}

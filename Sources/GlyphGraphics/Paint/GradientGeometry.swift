/// Where the positions 0 and 1 of a gradient lie.
package enum GradientGeometry: Hashable, Sendable {
    package struct Circle: Hashable, Sendable {
        package var center: Point
        package var radius: Double

        package init(center: Point, radius: Double) {
            self.center = center
            self.radius = radius
        }
    }

    /// The colour is the same all along any perpendicular to the line.
    case line(start: Point, end: Point)
    /// One circle moves and grows into the other. The transform may make ellipses of them.
    case circles(start: Circle, end: Circle, Transform)

    /// The same gradient after a transform; `nil` if that flattens it, or if it had no length.
    package func applying(_ transform: Transform) -> GradientGeometry? {
        guard transform.inverse != nil else { return nil }
        switch self {
        case .line(let start, let end):
            let newStart = transform.apply(to: start)
            let sameColor = transform.apply(to: start + (end - start).perpendicular) - newStart
            guard let span = (transform.apply(to: end) - newStart).projected(across: sameColor) else {
                return nil
            }
            return .line(start: newStart, end: newStart + span)
        case .circles(let start, let end, let inner):
            // The circles take the shift and the scale, so that few digits are enough for what is left.
            let whole = transform * inner
            let scale = abs(whole.determinant).squareRoot()
            let rest = Transform(
                a: whole.a / scale, b: whole.b / scale, c: whole.c / scale, d: whole.d / scale)
            guard let undoingRest = rest.inverse else { return nil }
            func placed(_ circle: Circle) -> Circle {
                Circle(center: (undoingRest * whole).apply(to: circle.center), radius: circle.radius * scale)
            }
            return .circles(start: placed(start), end: placed(end), rest)
        }
    }

    /// The geometry whose positions 0 and 1 are at two positions of this one. No radius goes below 0.
    func part(from first: Double, to last: Double) -> GradientGeometry {
        switch self {
        case .line(let start, let end):
            return .line(start: start + (end - start) * first, end: start + (end - start) * last)
        case .circles(let start, let end, let transform):
            func circle(at position: Double) -> Circle {
                Circle(
                    center: start.center + (end.center - start.center) * position,
                    radius: max(start.radius + (end.radius - start.radius) * position, 0))
            }
            return .circles(start: circle(at: first), end: circle(at: last), transform)
        }
    }
}

extension Point {
    /// The part of this offset that is at a right angle to `direction`; `nil` if there is none.
    package func projected(across direction: Point) -> Point? {
        let normal = direction.perpendicular
        let share = dot(normal) / normal.dot(normal)
        return share.isFinite && share != 0 ? normal * share : nil
    }
}

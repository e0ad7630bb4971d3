/// Closed contours, filled by the non-zero rule.
package struct Outline: Hashable, Sendable {
    package enum Step: Hashable, Sendable {
        case move(Point)
        case line(Point)
        case quadratic(Point, Point)
        case cubic(Point, Point, Point)

        package var end: Point {
            switch self {
            case .move(let end), .line(let end), .quadratic(_, let end), .cubic(_, _, let end): end
            }
        }
    }

    package var steps: [Step]

    package init(_ steps: [Step] = []) { self.steps = steps }

    package init(_ rect: Rect) {
        steps = [
            .move(rect.origin), .line(Point(rect.maxX, rect.minY)), .line(Point(rect.maxX, rect.maxY)),
            .line(Point(rect.minX, rect.maxY)),
        ]
    }

    package var isEmpty: Bool { steps.isEmpty }

    /// The bounds of all points, control points too. Type has points at its extremes, so this is tight.
    package var bounds: Rect {
        steps.union { step in
            switch step {
            case .move(let end), .line(let end): Rect(end)
            case .quadratic(let control, let end): Rect(control).union(Rect(end))
            case .cubic(let first, let second, let end): Rect(first).union(Rect(second)).union(Rect(end))
            }
        }
    }

    package func applying(_ transform: Transform) -> Outline {
        let map = transform.apply
        return Outline(
            steps.map { step in
                switch step {
                case .move(let end): .move(map(end))
                case .line(let end): .line(map(end))
                case .quadratic(let control, let end): .quadratic(map(control), map(end))
                case .cubic(let first, let second, let end): .cubic(map(first), map(second), map(end))
                }
            })
    }
}

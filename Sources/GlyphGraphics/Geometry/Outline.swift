/// Closed contours, filled by the non-zero rule.
package struct Outline: Hashable, Sendable {
    package enum Step: Hashable, Sendable {
        case move(Point)
        case line(Point)
        case quadratic(Point, Point)
        case cubic(Point, Point, Point)

        package var isMove: Bool { if case .move = self { true } else { false } }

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

    package init(_ rect: Rect, cornerRadius: Double) {
        let radius = min(cornerRadius, rect.width / 2, rect.height / 2)
        let corners = Outline(rect).steps.map(\.end)
        // A cubic is nearest to a quarter circle with its controls this far from the corner.
        let handle = 0.4477
        steps = corners.indices.flatMap { index -> [Step] in
            func toward(_ other: Int, _ distance: Double) -> Point {
                let side = corners[other % 4] - corners[index]
                return corners[index] + side * (distance / side.length)
            }
            let start = toward(index + 3, radius)
            return [
                index == 0 ? .move(start) : .line(start),
                .cubic(
                    toward(index + 3, radius * handle), toward(index + 1, radius * handle),
                    toward(index + 1, radius)),
            ]
        }
    }

    /// Each contour as straight pieces, from its start and back to it.
    package var polylines: [[Point]] {
        var lines: [[Point]] = []
        for step in steps {
            guard let from = lines.last?.last, !step.isMove else {
                lines.append([step.end])
                continue
            }
            let controls: [Point] =
                switch step {
                case .quadratic(let control, let end): [from, control, end]
                case .cubic(let first, let second, let end): [from, first, second, end]
                case .move, .line: [from, step.end]
                }
            let count = controls.count == 2 ? 1 : 12
            lines[lines.count - 1] += (1...count).map { index in
                var points = controls
                while points.count > 1 {
                    points = zip(points, points.dropFirst()).map {
                        $0 + ($1 - $0) * (Double(index) / Double(count))
                    }
                }
                return points[0]
            }
        }
        return lines.map { $0.last == $0[0] ? $0 : $0 + [$0[0]] }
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

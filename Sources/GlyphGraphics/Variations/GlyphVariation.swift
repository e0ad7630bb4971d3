/// The shapes that a glyph takes as it moves along the axes of its font.
package struct GlyphVariation: Sendable {
    package let grid: MasterGrid
    /// One for each place of the grid. All have the same kinds of step, in the same order.
    package let masters: [Outline]

    /// `nil` if the outlines cannot be mixed point by point.
    package init?(grid: MasterGrid, masters: [Outline]) {
        guard let matched = Outline.matched(masters) else { return nil }
        self.grid = grid
        self.masters = matched
    }

    package func outline(at place: [Double]) -> Outline {
        let shares = grid.shares(at: place)
        var points = masters[0].points.map { _ in Point.zero }
        for (master, share) in shares {
            for (index, point) in masters[master].points.enumerated() {
                points[index] = points[index] + point * share
            }
        }
        return masters[0].replacingPoints(with: points)
    }
}

extension Outline {
    /// Those of all steps in order, control points too.
    package var points: [Point] { steps.flatMap(\.points) }

    /// The same shapes, with steps that correspond; `nil` if they differ in more than their closing lines.
    ///
    /// HarfBuzz draws a contour's closing line only where it has some length.
    package static func matched(_ outlines: [Outline]) -> [Outline]? {
        let contours = outlines.map(\.stepsByContour)
        guard contours.allSatisfy({ $0.count == contours[0].count }) else { return nil }
        let lengths = contours[0].indices.map { index in contours.map { $0[index].count }.max() ?? 0 }
        let padded = contours.map { own in
            zip(own, lengths).flatMap { steps, length in
                steps + repeatElement(.line(steps[0].end), count: length - steps.count)
            }
        }
        let pointCounts = padded.map { $0.map(\.points.count) }
        return pointCounts.allSatisfy { $0 == pointCounts[0] } ? padded.map { Outline($0) } : nil
    }

    private var stepsByContour: [[Step]] {
        var contours: [[Step]] = []
        for step in steps {
            if step.isMove || contours.isEmpty { contours.append([]) }
            contours[contours.count - 1].append(step)
        }
        return contours
    }

    fileprivate func replacingPoints(with points: [Point]) -> Outline {
        var rest = points[...]
        return Outline(
            steps.map { step in
                switch step {
                case .move: .move(rest.removeFirst())
                case .line: .line(rest.removeFirst())
                case .quadratic: .quadratic(rest.removeFirst(), rest.removeFirst())
                case .cubic: .cubic(rest.removeFirst(), rest.removeFirst(), rest.removeFirst())
                }
            })
    }
}

extension Outline.Step {
    fileprivate var points: [Point] {
        switch self {
        case .move(let end), .line(let end): [end]
        case .quadratic(let control, let end): [control, end]
        case .cubic(let first, let second, let end): [first, second, end]
        }
    }
}

import GlyphSupport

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
    /// The points of all steps in order, control points too.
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

/// One axis of a variable font, and where on it a text is set.
package struct FontAxis: Hashable, Sendable {
    package let tag: String
    package let value: Double
    package let range: ClosedRange<Double>

    package static let weightTag = "wght"

    package init(tag: String, value: Double, range: ClosedRange<Double>) {
        self.tag = tag
        self.value = value
        self.range = range
    }
}

/// The places on some axes at which glyphs are known exactly. Between them, glyphs are mixed in straight lines.
///
/// A place has one number for each axis: how far it is from the text's own value there.
package struct MasterGrid: Hashable, Sendable {
    /// For each axis, rising numbers that include 0.
    package let knots: [[Double]]

    package init(knots: [[Double]]) { self.knots = knots }

    /// Every combination of knots. The last axis changes fastest.
    package var places: [[Double]] {
        knots.reduce([[]]) { places, knots in
            places.flatMap { place in knots.map { place + [$0] } }
        }
    }

    /// The masters that make up a place, as indices into ``places``. Their shares add up to 1.
    ///
    /// A place outside the grid is taken as the nearest within it.
    package func shares(at place: [Double]) -> [(master: Int, share: Double)] {
        var shares = [(master: 0, share: 1.0)]
        for (knots, value) in zip(knots, place) {
            let lower = max(knots.partitionPoint { $0 > value } - 1, 0)
            var alongAxis = [(knot: lower, share: 1.0)]
            if lower + 1 < knots.count, value > knots[lower] {
                let progress = (value - knots[lower]) / (knots[lower + 1] - knots[lower])
                alongAxis = [(lower, 1 - progress), (lower + 1, progress)]
            }
            shares = shares.flatMap { outer in
                alongAxis.map { (outer.master * knots.count + $0.knot, outer.share * $0.share) }
            }
        }
        return shares
    }
}

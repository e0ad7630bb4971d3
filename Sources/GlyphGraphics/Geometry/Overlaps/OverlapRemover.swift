extension Outline {
    /// The edge of what the outline fills, with no line within the ink. Curves stay curves.
    ///
    /// An outline that has no overlaps comes back as it is, and so does one too tangled to sort out.
    ///
    /// - Parameter tolerance: Contours that are nearer to each other than this are taken to touch.
    package func removingOverlaps(tolerance: Double) -> Outline {
        guard steps.count <= OverlapRemover.mostSteps else { return self }
        return OverlapRemover(self, tolerance: tolerance).outline ?? self
    }
}

/// Cuts contours where they cross, keeps the arcs that have ink on just one side, and joins those up again.
///
/// Clipper would turn every curve into many lines, and Debian does not package Skia's path operations.
private struct OverlapRemover {
    /// A stretch of a contour between two cuts.
    private struct Arc {
        var curves: [Bezier]
        /// The crossings at its ends; `nil` for a whole contour.
        var ends: (first: Int, last: Int)?
    }

    /// The part of one piece of the polygon that is in an arc.
    private struct Stretch {
        let piece: SwollenPolygon.Piece
        let shares: ClosedRange<Double>

        var length: Double { (piece.end - piece.start).length * (shares.upperBound - shares.lowerBound) }
    }

    static let mostSteps = 4000
    private static let mostCrossings = 2000

    private let contours: [[Bezier]]
    private let polygon: SwollenPolygon
    private let tolerance: Double

    init(_ outline: Outline, tolerance: Double) {
        contours = outline.contours
        polygon = SwollenPolygon(contours, swelling: tolerance / 2)
        self.tolerance = tolerance
    }

    /// `nil` if there is nothing to remove, or if it cannot be done.
    var outline: Outline? {
        guard let cuts = polygon.cuts(limit: Self.mostCrossings) else { return nil }
        let arcs = contours.indices.flatMap { visibleArcs(ofContour: $0, cutAt: cuts[$0]) }
        let isUnchanged = cuts.allSatisfy(\.isEmpty) && arcs.count == polygon.contours.count { !$0.isEmpty }
        guard !isUnchanged, let loops = Self.loops(joining: arcs) else { return nil }
        return Outline(loops.flatMap(steps))
    }

    private func visibleArcs(ofContour contour: Int, cutAt cuts: [SwollenPolygon.Cut]) -> [Arc] {
        let pieces = polygon.contours[contour]
        guard !cuts.isEmpty else {
            let whole = pieces.map { Stretch(piece: $0, shares: 0...1) }
            return [visibleArc(along: whole, of: contour, ends: nil)].compactMap { $0 }
        }
        return cuts.indices.compactMap { index in
            let start = cuts[index]
            let end = cuts[(index + 1) % cuts.count]
            // The last arc goes round the contour's start.
            let lastPiece = index == cuts.count - 1 ? end.piece + pieces.count : end.piece
            let stretches = (start.piece...lastPiece).map { piece in
                let from = piece == start.piece ? start.share : 0
                let to = piece == lastPiece ? end.share : 1
                return Stretch(piece: pieces[piece % pieces.count], shares: from...to)
            }
            return visibleArc(along: stretches, of: contour, ends: (start.crossing, end.crossing))
        }
    }

    /// The arc, running so that the ink is on the side of its perpendicular; `nil` if ink is on both sides, or none.
    private func visibleArc(along stretches: [Stretch], of contour: Int, ends: (first: Int, last: Int)?)
        -> Arc?
    {
        guard let longest = stretches.max(by: { $0.length < $1.length }) else { return nil }
        let middle = longest.piece.point(at: (longest.shares.lowerBound + longest.shares.upperBound) / 2)
        let direction = longest.piece.end - longest.piece.start
        let aside = direction.perpendicular * (tolerance * 1e-6 / direction.length)
        let runsForward = polygon.contains(middle + aside)
        guard runsForward != polygon.contains(middle - aside) else { return nil }

        let curves = curves(along: stretches, of: contour)
        guard !runsForward else { return Arc(curves: curves, ends: ends) }
        return Arc(curves: curves.reversed().map(\.reversed), ends: ends.map { ($0.last, $0.first) })
    }

    private func curves(along stretches: [Stretch], of contour: Int) -> [Bezier] {
        var parts: [(curve: Int, start: Double, end: Double)] = []
        for stretch in stretches {
            let start = stretch.piece.parameter(at: stretch.shares.lowerBound)
            let end = stretch.piece.parameter(at: stretch.shares.upperBound)
            if let last = parts.last, last.curve == stretch.piece.curve, last.end <= start + 1e-9 {
                parts[parts.count - 1].end = end
            } else {
                parts.append((stretch.piece.curve, start, end))
            }
        }
        return parts.map { contours[contour][$0.curve].part(from: $0.start, to: $0.end) }
    }

    /// `nil` if some arc leads nowhere.
    private static func loops(joining arcs: [Arc]) -> [[Bezier]]? {
        var waiting: [Int: Arc] = [:]
        for arc in arcs {
            if let ends = arc.ends { waiting[ends.first] = arc }
        }
        var loops: [[Bezier]] = []
        for arc in arcs {
            guard let start = arc.ends?.first else {
                loops.append(arc.curves)
                continue
            }
            guard waiting[start] != nil else { continue }
            var loop: [Bezier] = []
            var crossing = start
            repeat {
                guard let next = waiting.removeValue(forKey: crossing), let ends = next.ends else {
                    return nil
                }
                loop += next.curves
                crossing = ends.last
            } while crossing != start
            loops.append(loop)
        }
        return loops
    }

    /// The slivers that the swelling has made are left out.
    private func steps(of loop: [Bezier]) -> [Outline.Step] {
        let curves = loop.filter { curve in
            curve.points.contains { ($0 - curve.points[0]).length > 4 * tolerance }
        }
        guard curves.count > 1 else { return [] }
        var steps = [Outline.Step.move(curves[0].points[0])]
        for curve in curves {
            // Where a sliver was, a curve must not be bent to start at the end of the one before.
            let start = curve.points[0]
            if (start - steps[steps.count - 1].end).length > tolerance { steps.append(.line(start)) }
            steps.append(curve.step)
        }
        return steps
    }
}

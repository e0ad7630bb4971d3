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

/// An outline as straight pieces, each contour swollen by a slightly different amount.
///
/// Fonts are full of edges that touch or lie on each other. Once swollen, any two either cross or keep apart.
struct SwollenPolygon {
    struct Piece {
        let start: Point
        let end: Point
        /// The index of the curve in its contour.
        let curve: Int
        /// The stretch of that curve for which the piece stands.
        let parameters: ClosedRange<Double>

        func point(at share: Double) -> Point { start + (end - start) * share }

        func parameter(at share: Double) -> Double {
            parameters.lowerBound + (parameters.upperBound - parameters.lowerBound) * share
        }
    }

    /// A place on a contour where it crosses another, or itself.
    struct Cut {
        /// A number that the two cuts of one crossing share.
        let crossing: Int
        let piece: Int
        /// How far along the piece it is, from 0 to 1.
        let share: Double
    }

    let contours: [[Piece]]

    /// - Parameter swelling: The least by which a contour grows. None grows by more than three times that.
    init(_ curves: [[Bezier]], swelling: Double) {
        let exact = curves.map { Self.pieces(of: $0, longerThan: swelling / 1000) }
        // TrueType and CFF wind their contours in opposite directions.
        let doubleArea = exact.joined().reduce(0) { $0 + $1.start.cross($1.end) }
        let outward = doubleArea > 0 ? -swelling : swelling
        contours = exact.enumerated().map { index, pieces in
            // Multiples of the golden ratio never have equal fractions.
            let ownShare = (Double(index) * 0.618_033_988_7).truncatingRemainder(dividingBy: 1)
            return Self.swollen(pieces, by: outward * (1 + ownShare))
        }
    }

    /// For each contour, its cuts in order; `nil` if there are more crossings than `limit`.
    func cuts(limit: Int) -> [[Cut]]? {
        var entries: [(contour: Int, piece: Int, box: Rect)] = []
        for (contour, pieces) in contours.enumerated() {
            for (index, piece) in pieces.enumerated() {
                entries.append((contour, index, Rect(piece.start).union(Rect(piece.end))))
            }
        }
        entries.sort { $0.box.minX < $1.box.minX }

        var cuts = contours.map { _ in [Cut]() }
        var count = 0
        for (index, first) in entries.enumerated() {
            for second in entries[(index + 1)...] {
                guard second.box.minX <= first.box.maxX else { break }
                guard second.box.minY <= first.box.maxY, first.box.minY <= second.box.maxY,
                    let shares = Self.crossing(
                        contours[first.contour][first.piece], contours[second.contour][second.piece])
                else { continue }
                guard count < limit else { return nil }
                cuts[first.contour].append(Cut(crossing: count, piece: first.piece, share: shares.first))
                cuts[second.contour].append(Cut(crossing: count, piece: second.piece, share: shares.second))
                count += 1
            }
        }
        return cuts.map { $0.sorted { ($0.piece, $0.share) < ($1.piece, $1.share) } }
    }

    /// By the non-zero rule.
    func contains(_ point: Point) -> Bool {
        var winding = 0
        for pieces in contours {
            for piece in pieces where (piece.start.y <= point.y) != (piece.end.y <= point.y) {
                let goesDown = piece.end.y > point.y
                let side = (piece.end - piece.start).cross(point - piece.start)
                if (side > 0) == goesDown { winding += goesDown ? 1 : -1 }
            }
        }
        return winding != 0
    }

    private static func pieces(of curves: [Bezier], longerThan least: Double) -> [Piece] {
        var pieces: [Piece] = []
        for (index, curve) in curves.enumerated() {
            let count = Double(curve.pieceCount)
            for step in 0..<curve.pieceCount {
                let parameters = Double(step) / count...Double(step + 1) / count
                let start = pieces.last?.end ?? curves[0].points[0]
                let end = curve.point(at: parameters.upperBound)
                guard (end - start).length > least else { continue }
                pieces.append(Piece(start: start, end: end, curve: index, parameters: parameters))
            }
        }
        return pieces.count > 2 ? pieces : []
    }

    /// The swelling grows along the contour, so that a contour cannot lie on itself either.
    private static func swollen(_ pieces: [Piece], by distance: Double) -> [Piece] {
        let normals = pieces.map { piece in
            let direction = piece.end - piece.start
            return direction.perpendicular * (1 / direction.length)
        }
        let corners = pieces.indices.map { index in
            let before = normals[(index + pieces.count - 1) % pieces.count]
            // This moves both pieces by the whole distance, except at a very sharp corner.
            let miter = (before + normals[index]) * (1 / max(1 + before.dot(normals[index]), 0.25))
            let growth = 1 + 0.1 * Double(index) / Double(pieces.count)
            return pieces[index].start + miter * (distance * growth)
        }
        return pieces.enumerated().map { index, piece in
            Piece(
                start: corners[index], end: corners[(index + 1) % corners.count], curve: piece.curve,
                parameters: piece.parameters)
        }
    }

    /// How far along each piece they cross; `nil` if they do not, or only follow each other.
    private static func crossing(_ first: Piece, _ second: Piece) -> (first: Double, second: Double)? {
        guard first.end != second.start, second.end != first.start else { return nil }
        let along = first.end - first.start
        let across = second.end - second.start
        let gap = second.start - first.start
        let firstShare = gap.cross(across) / along.cross(across)
        let secondShare = gap.cross(along) / along.cross(across)
        guard (0..<1).contains(firstShare), (0..<1).contains(secondShare) else { return nil }
        return (firstShare, secondShare)
    }
}

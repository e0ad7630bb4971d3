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

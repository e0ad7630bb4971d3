import GlyphGraphics
import GlyphScene
import GlyphTypeset

/// Puts the rows of a heading one below another. Those that follow a full circle stand within it, and shrink to fit.
struct RowStack {
    /// Where the origin of a row's layouts is, and how much the row is scaled about that.
    struct Place {
        let position: Point
        var scale = 1.0
    }

    private let document: Document
    private let rows: [StagedRow]
    /// The line boxes of each row.
    private let boxes: [Rect]

    /// The least space between a ring and what is within it, in em of the ring.
    private static let clearance = 0.3

    init(_ document: Document, rows: [StagedRow]) {
        self.document = document
        self.rows = rows
        boxes = rows.map { row in
            guard let arc = row.arc else { return row.plan.layouts.union(of: \.box) }
            let bent = row.plan.layouts.flatMap(\.clusters).union { arc.bounds(of: $0.box, turnedWith: $0) }
            // As wide on both sides, so that the arc's middle is the row's.
            let mirrored = bent.applying(Transform.scale(-1, 1).about(arc.center))
            return bent.union(mirrored)
        }
    }

    /// One for each row. Every first baseline is on a whole px, unless its row has shrunk.
    var places: [Place] { places(of: boxes.indices) }

    /// What all rows cover at rest.
    var restingInk: Rect {
        zip(rows.indices, places).union { index, place in
            inkCorners(of: index).union { Rect(place.transform.apply(to: $0)) }
        }
    }

    /// Where the origin of a label's layouts is in those of its plate.
    func labelOffset(of index: Int) -> Point {
        let offset = boxes[index - 1].center - rows[index].plan.layouts.labelBox.center
        return Point(offset.x, offset.y.rounded())
    }

    private func places(of range: Range<Int>) -> [Place] {
        let ring = range.first { rows[$0].arc?.isFullCircle == true && !document.rows[$0].isLabel }
        let outside = range.lowerBound..<(ring.map { $0 + 1 } ?? range.upperBound)
        let width = outside.map { boxes[$0].width }.max() ?? 0
        var places: [Place] = []
        var bottom: Double?
        for index in outside {
            if document.rows[index].isLabel {
                places.append(places[places.count - 1].shifted(by: labelOffset(of: index)))
                continue
            }
            let box = boxes[index]
            var left = (width - box.width) * document.rows[index].alignmentFraction - box.minX
            // The edges of a piece are sharp only on whole pixels.
            if document.rows[index].piece != nil { left.round() }
            let baseline = bottom.map { ($0 + document.spacing(above: index) - box.minY).rounded() } ?? 0
            places.append(Place(position: Point(left, baseline)))
            bottom = baseline + box.maxY
        }
        let inside = outside.upperBound..<range.upperBound
        guard let ring, let arc = rows[ring].arc, !inside.isEmpty else { return places }
        let center = arc.center + places[places.count - 1].position
        return places + self.places(of: inside, around: center, within: freeRadius(of: ring, on: arc))
    }

    private func places(of range: Range<Int>, around center: Point, within radius: Double) -> [Place] {
        let inner = places(of: range)
        let middle = zip(range, inner).union { index, place in
            var box = boxes[index]
            if let arc = rows[index].arc, arc.isFullCircle {
                box = Rect(arc.center).outset(by: box.width / 2)
            }
            return box.applying(place.transform)
        }.center
        let corners = zip(range, inner).flatMap { index, place in
            inkCorners(of: index).map(place.transform.apply)
        }
        let reach = corners.map { ($0 - middle).length }.max() ?? 0
        guard reach > radius else {
            let shift = Point(center.x - middle.x, (center.y - middle.y).rounded())
            return inner.map { Place(position: $0.position + shift, scale: $0.scale) }
        }
        let scale = radius / reach
        return inner.map { Place(position: center + ($0.position - middle) * scale, scale: $0.scale * scale) }
    }

    private func inkedClusters(of row: Int) -> [Cluster] {
        rows[row].plan.layouts.flatMap(\.clusters).filter { !$0.glyphs.isEmpty }
    }

    private func inkCorners(of row: Int) -> [Point] {
        inkedClusters(of: row).flatMap { cluster in
            let ink = rows[row].arc?.bounds(of: cluster.inkBounds, turnedWith: cluster) ?? cluster.inkBounds
            return Outline(ink).steps.map(\.end)
        }
    }

    /// That of the circle which a ring leaves free, in px.
    private func freeRadius(of ring: Int, on arc: Arc) -> Double {
        let ink = inkedClusters(of: ring).union(of: \.inkBounds)
        let inner = min(abs(arc.center.y - ink.minY), abs(arc.center.y - ink.maxY))
        return max(inner - Self.clearance * document.rows[ring].style.font.size, inner / 2)
    }
}

extension RowStack.Place {
    fileprivate var transform: Transform { .translation(position) * .scale(scale, scale) }

    fileprivate func shifted(by offset: Point) -> Self { Self(position: position + offset) }

    func apply(to node: inout Node) {
        node.position = position
        if scale != 1 { node.stillTransform = .scale(scale, scale) }
    }
}

extension Document.Row {
    /// The part of any spare width that goes to the row's left.
    var alignmentFraction: Double {
        paragraph.alignment.fraction(isRightToLeft: TextLayoutEngine.isRightToLeft(texts[0].string))
    }
}

extension Document {
    /// Beside an image or a button, unless a spacing is given, in em of the largest text.
    private static let usualSpacingOfPieces = 0.35

    /// The space between a row and the one above it. A line of text brings some of its own, and a piece does not.
    func spacing(above index: Int) -> Double {
        if rows[index].isLabel { return 0 }
        let adjoinsPiece = rows[index - 1...index].contains { !$0.isPlainText }
        guard adjoinsPiece, canvas.rowSpacing == 0 else { return canvas.rowSpacing }
        return (Self.usualSpacingOfPieces * (rows.map(\.style.font.size).max() ?? 0)).rounded()
    }
}

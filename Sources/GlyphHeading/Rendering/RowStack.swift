import GlyphGraphics
import GlyphTypeset

/// Puts the rows of a heading one below another. Those that follow a full circle stand within it.
struct RowStack {
    private let document: Document
    private let arcs: [Arc?]
    /// The line boxes of each row.
    private let boxes: [Rect]

    init(_ document: Document, rows: [StagedRow]) {
        self.document = document
        arcs = rows.map(\.arc)
        boxes = rows.map { row in
            guard let arc = row.arc else { return row.plan.layouts.union(of: \.box) }
            let bent = row.plan.layouts.flatMap(\.clusters).union { arc.bounds(of: $0.box, turnedWith: $0) }
            // As wide on both sides, so that the arc's middle is the row's.
            let mirrored = bent.applying(Transform.scale(-1, 1).about(arc.center))
            return bent.union(mirrored)
        }
    }

    /// For each row, where the origin of its layouts is. Every first baseline is on a whole px.
    var positions: [Point] { positions(of: boxes.indices) }

    private func positions(of rows: Range<Int>) -> [Point] {
        let ring = rows.first { arcs[$0]?.isFullCircle == true }
        let outside = rows.lowerBound..<(ring.map { $0 + 1 } ?? rows.upperBound)
        let width = outside.map { boxes[$0].width }.max() ?? 0
        var positions: [Point] = []
        var bottom: Double?
        for index in outside {
            let box = boxes[index]
            let left = (width - box.width) * document.rows[index].alignmentFraction - box.minX
            let baseline = bottom.map { ($0 + document.canvas.rowSpacing - box.minY).rounded() } ?? 0
            positions.append(Point(left, baseline))
            bottom = baseline + box.maxY
        }
        let inside = outside.upperBound..<rows.upperBound
        guard let ring, let arc = arcs[ring], !inside.isEmpty else { return positions }

        let inner = self.positions(of: inside)
        let middle = zip(inside, inner).union { index, position in
            guard let arc = arcs[index], arc.isFullCircle else { return boxes[index].offset(by: position) }
            return Rect(arc.center + position).outset(by: boxes[index].width / 2)
        }.center
        let shift = arc.center + positions[positions.count - 1] - middle
        return positions + inner.map { $0 + Point(shift.x, shift.y.rounded()) }
    }
}

extension Document.Row {
    /// The part of any spare width that goes to the row's left.
    var alignmentFraction: Double {
        paragraph.alignment.fraction(isRightToLeft: TextLayoutEngine.isRightToLeft(texts[0].string))
    }
}

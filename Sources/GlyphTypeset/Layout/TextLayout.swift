import GlyphGraphics

/// A text, shaped and placed. The block's left edge is at x = 0 and its first baseline at y = 0.
package struct TextLayout: Sendable {
    package struct Line: Sendable {
        /// The line box.
        package var box: Rect
        package let baseline: Double
        /// Where the line sits in spare width: 0 at the left, 1 at the right.
        package let alignment: Double

        package init(box: Rect, baseline: Double, alignment: Double) {
            (self.box, self.baseline, self.alignment) = (box, baseline, alignment)
        }
    }

    package private(set) var lines: [Line]
    /// What moves, in reading order. A space is a cluster with no glyphs.
    package private(set) var clusters: [Cluster]
    package private(set) var width: Double

    /// Aligns lines that all start at x = 0.
    package init(lines: [Line], clusters: [Cluster]) {
        (self.lines, self.clusters) = (lines, clusters)
        width = lines.map(\.box.width).max() ?? 0
        shiftLines { [width] in width - $0.box.width }
    }

    /// The whole block: its width by its line boxes.
    package var box: Rect {
        let union = lines.union(of: \.box)
        return Rect(minX: 0, minY: union.minY, maxX: width, maxY: union.maxY)
    }

    package var inkBounds: Rect { clusters.union(of: \.inkBounds) }

    /// The same text, aligned in a wider block.
    package func widened(to newWidth: Double) -> TextLayout {
        var layout = self
        layout.shiftLines { _ in newWidth - width }
        layout.width = newWidth
        return layout
    }

    private mutating func shiftLines(bySpare spare: (Line) -> Double) {
        let shifts = lines.map { Point(spare($0) * $0.alignment, 0) }
        for index in lines.indices { lines[index].box = lines[index].box.offset(by: shifts[index]) }
        for index in clusters.indices { clusters[index].move(by: shifts[clusters[index].line]) }
    }
}

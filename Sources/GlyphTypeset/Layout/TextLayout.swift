import GlyphGraphics
import GlyphSupport

/// A text, shaped and placed. The block's left edge is at x = 0 and its first baseline at y = 0.
package struct TextLayout: Sendable {
    package struct Line: Sendable {
        package var box: Rect
        package fileprivate(set) var baseline: Double
        /// Where the line sits in spare width: 0 at the left, 1 at the right.
        package let alignment: Double
    }

    package private(set) var lines: [Line]
    /// In reading order. A space is a cluster with no glyphs.
    package private(set) var clusters: [Cluster]
    package private(set) var width: Double
    /// The block's left edge, which only an excerpt has away from 0.
    private var left = 0.0

    /// Aligns lines that all start at x = 0.
    init(lines: [Line], clusters: [Cluster]) {
        self.lines = lines
        self.clusters = clusters
        width = lines.map(\.box.width).max() ?? 0
        alignLines(inSpareWidths: lines.map { width - $0.box.width })
    }

    /// Some clusters of a layout, left where they are, in a block that just holds them.
    ///
    /// - Parameter picked: In reading order.
    init(excerpt picked: [Cluster], of whole: TextLayout) {
        lines = []
        clusters = picked
        for (index, cluster) in picked.enumerated() {
            if index == 0 || cluster.line != picked[index - 1].line {
                lines.append(whole.lines[cluster.line])
                lines[lines.count - 1].box = cluster.box
            }
            let line = lines.count - 1
            if !cluster.hangs { lines[line].box = lines[line].box.union(cluster.box) }
            clusters[index].line = line
        }
        let extent = lines.union(of: \.box)
        left = extent.isNull ? 0 : extent.minX
        width = extent.isNull ? 0 : extent.width
    }

    /// The whole block: its width by its line boxes.
    package var box: Rect {
        let lineBoxes = lines.union(of: \.box)
        return Rect(minX: left, minY: lineBoxes.minY, maxX: left + width, maxY: lineBoxes.maxY)
    }

    package var inkBounds: Rect {
        clusters.union { $0.inkBounds }
    }

    /// The same text, aligned in a wider block.
    package func widened(to newWidth: Double) -> TextLayout {
        var layout = self
        layout.alignLines(inSpareWidths: lines.map { _ in newWidth - width })
        layout.width = newWidth
        return layout
    }

    /// The same lines with other clusters, which are in reading order.
    func replacingClusters(with others: [Cluster]) -> TextLayout {
        var layout = self
        layout.clusters = others
        return layout
    }

    /// The same text with each line moved up or down to a baseline.
    func restacked(on baselines: [Double]) -> TextLayout {
        let shifts = zip(lines, baselines).map { line, baseline in Point(0, baseline - line.baseline) }
        var layout = self
        layout.moveLines(by: shifts)
        return layout
    }

    /// The indices of the clusters that start in some spans.
    package func clusters(inSpans spans: Range<Int>) -> Range<Int> {
        let first = clusters.partitionPoint { $0.span >= spans.lowerBound }
        let end = clusters.partitionPoint { $0.span >= spans.upperBound }
        return first..<end
    }

    /// The text cut into the parts that move, in reading order.
    ///
    /// A space among single clusters is a unit with no ink, so that a stagger pauses there.
    package func units(_ split: Split) -> [TextUnit] {
        var units: [TextUnit] = []
        for (index, cluster) in clusters.enumerated() {
            let followsUnit =
                units.last.map { $0.clusters.upperBound == index && $0.line == cluster.line } ?? false
            if Self.isLeftOut(cluster, of: split, followsUnit: followsUnit) { continue }
            if followsUnit, Self.continuesUnit(cluster, of: split) {
                units[units.count - 1].extend(to: cluster, at: index)
            } else {
                units.append(TextUnit(cluster, at: index))
            }
        }
        return units
    }

    /// The whole text as one unit; `nil` if there is none.
    ///
    /// - Parameter parts: The text's units, whose boxes the block takes in.
    package func block(of parts: [TextUnit]) -> TextUnit? {
        let indices = parts.flatMap(\.clusters).filter { !clusters[$0].hangs }
        guard let first = indices.first else { return nil }
        var block = TextUnit(clusters[first], at: first)
        for index in indices.dropFirst() { block.extend(to: clusters[index], at: index) }
        block.baseline = lines.last?.baseline ?? 0
        return block
    }

    /// Spaces between words belong to no word, and those at the ends of a line do not belong to it.
    private static func isLeftOut(_ cluster: Cluster, of split: Split, followsUnit: Bool) -> Bool {
        switch split {
        case .auto, .cluster: false
        case .word: cluster.isSpace
        case .line: cluster.isSpace && (!followsUnit || cluster.hangs)
        }
    }

    private static func continuesUnit(_ cluster: Cluster, of split: Split) -> Bool {
        switch split {
        case .cluster: false
        case .auto: cluster.isJoined
        case .word: !cluster.startsDictionaryWord
        case .line: true
        }
    }

    private mutating func alignLines(inSpareWidths spareWidths: [Double]) {
        moveLines(by: zip(lines, spareWidths).map { line, spare in Point(spare * line.alignment, 0) })
    }

    private mutating func moveLines(by shifts: [Point]) {
        for index in lines.indices {
            lines[index].box = lines[index].box.offset(by: shifts[index])
            lines[index].baseline += shifts[index].y
        }
        for index in clusters.indices { clusters[index].move(by: shifts[clusters[index].line]) }
    }
}

extension TextLayout {
    /// A layout of one object, such as an image, that stands on the baseline. Effects move it as they would a letter.
    package init(objectOfSize size: Point) {
        let box = Rect(y: -size.y, width: size.x, height: size.y)
        var cluster = Cluster(
            text: "\u{FFFC}", span: 0, source: 0..<1, line: 0, bidiLevel: 0, isSpace: false, hangs: false,
            isJoined: false, startsDictionaryWord: false, box: box, baseline: 0, glyphs: [])
        cluster.isObject = true
        self.init(lines: [Line(box: box, baseline: 0, alignment: 0)], clusters: [cluster])
    }

    /// The indices of the clusters before which a line may end, by the Unicode Line Breaking Algorithm.
    package func breakOpportunities(language: String?) throws(Diagnostic) -> Set<Int> {
        var scalars: [Unicode.Scalar] = []
        var starts: [Int] = []
        for cluster in clusters {
            starts.append(scalars.count)
            scalars += (cluster.text + cluster.invisibles.after).unicodeScalars
        }
        let boundaries = try Boundaries.lines.find(in: scalars, language: language)
        return Set(starts.indices.dropFirst().filter { boundaries.contains(starts[$0]) })
    }
}

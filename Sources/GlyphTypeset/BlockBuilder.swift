import GlyphGraphics
import GlyphSupport

/// Stacks shaped lines into a layout, and groups their clusters into the units that move.
struct BlockBuilder {
    private let settings: TypeSettings
    private let split: Split
    /// The metrics that every line has room for, even an empty one.
    private let strut: Glyph.Metrics
    private var lines: [TextLayout.Line] = []
    private var clusters: [Cluster] = []

    init(settings: TypeSettings, split: Split, strut: Glyph.Metrics) {
        (self.settings, self.split, self.strut) = (settings, split, strut)
    }

    var layout: TextLayout { TextLayout(lines: lines, clusters: clusters) }

    mutating func add(_ shapedLines: [[ShapedCluster]], of paragraph: Paragraph) throws(Diagnostic) {
        let needsDictionary = split == .word && paragraph.graphemes.contains(where: \.script.isUnspaced)
        let wordStarts =
            needsDictionary
            ? try Boundaries.words.find(in: paragraph.scalars, language: settings.language) : []
        for shaped in shapedLines {
            var isOpen = false
            for (index, cluster) in place(shaped, of: paragraph).enumerated() {
                let text = paragraph[shaped[index].graphemes]
                let continues =
                    switch split {
                    case .cluster: false
                    case .auto: shaped[index].isJoined
                    case .word:
                        !(wordStarts.contains(text.startIndex)
                            && startsWord(at: text.startIndex, in: paragraph))
                    case .line: true
                    }
                // Between words, and at either end of a line that moves whole, a space takes no turn.
                if text.isSpace, split == .word || split == .line && (!isOpen || cluster.hangs) {
                    isOpen = false
                } else if isOpen, continues {
                    clusters[clusters.count - 1].absorb(cluster)
                } else {
                    clusters.append(cluster)
                    isOpen = true
                }
            }
        }
    }

    /// Whether a dictionary's word boundary starts a new unit. Punctuation stays with its word.
    private func startsWord(at index: Int, in paragraph: Paragraph) -> Bool {
        let before = paragraph.scalars[max(index - 1, 0)].properties.generalCategory
        return paragraph.scalars[index].properties.isAlphabetic && before != .openPunctuation
            && before != .initialPunctuation
    }

    /// Adds a line, and returns its clusters in reading order.
    private mutating func place(_ shaped: [ShapedCluster], of paragraph: Paragraph) -> [Cluster] {
        // As in a browser, a taller fallback font makes room for itself.
        let metrics = shaped.map { paragraph.graphemes[$0.graphemes.lowerBound].font.metrics }
        let ascent = metrics.reduce(strut.ascent) { max($0, $1.ascent) }
        let descent = metrics.reduce(strut.descent) { max($0, $1.descent) }
        let baseline = lines.last.map { $0.box.maxY + strut.lineGap + settings.lineSpacing + ascent } ?? 0

        let lastKept = shaped.lastIndex { !paragraph[$0.graphemes].hangsAtLineEnd }
        let keptCount = lastKept.map { $0 + 1 } ?? 0
        var (lefts, width) = leftEdges(of: shaped.prefix(keptCount), in: paragraph)
        // Spaces at the line's end hang outside it, on the side where the paragraph ends.
        var overhang = 0.0
        for space in shaped.dropFirst(keptCount) {
            overhang += settings.letterSpacing
            lefts.append(paragraph.bidi.isRightToLeft ? -overhang - space.advance : width + overhang)
            overhang += space.advance
        }
        func box(x: Double, width: Double) -> Rect {
            Rect(x: x, y: baseline - ascent, width: max(width, 0), height: ascent + descent)
        }
        let alignment = settings.alignment.fraction(isRightToLeft: paragraph.bidi.isRightToLeft)
        lines.append(TextLayout.Line(box: box(x: 0, width: width), baseline: baseline, alignment: alignment))
        return shaped.enumerated().map { index, cluster in
            let left = lefts[index]
            var placed = Cluster(
                text: String(String.UnicodeScalarView(paragraph[cluster.graphemes])),
                box: box(x: left, width: cluster.advance), baseline: baseline, line: lines.count - 1,
                glyphs: cluster.glyphs.map { PlacedGlyph($0.glyph, at: $0.origin + Point(left, baseline)) })
            placed.isRightToLeft = paragraph.bidi.levels[paragraph[cluster.graphemes].startIndex] % 2 == 1
            placed.hangs = index >= keptCount
            return placed
        }
    }

    /// Where each cluster starts when the line is set from x = 0, and where the line ends.
    private func leftEdges(of shaped: ArraySlice<ShapedCluster>, in paragraph: Paragraph) -> (
        [Double], Double
    ) {
        var lefts = [Double](repeating: 0, count: shaped.count)
        var pen = 0.0
        var previous: Int?
        for index in paragraph.bidi.visualOrder(of: shaped.map { paragraph[$0.graphemes].startIndex }) {
            if let previous, !(abs(previous - index) == 1 && shaped[max(previous, index)].isJoined) {
                pen += settings.letterSpacing
            }
            lefts[index] = pen
            pen += shaped[index].advance
            previous = index
        }
        return (lefts, pen)
    }
}

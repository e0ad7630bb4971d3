import GlyphGraphics

/// Stacks shaped lines one below another, and gives each cluster its place.
struct LineStack {
    private let settings: ParagraphSettings
    /// The metrics that every line has room for, even an empty one.
    private let strut: Glyph.Metrics
    private var lines: [TextLayout.Line] = []
    private var clusters: [Cluster] = []

    init(settings: ParagraphSettings, strut: Glyph.Metrics) {
        self.settings = settings
        self.strut = strut
    }

    var layout: TextLayout { TextLayout(lines: lines, clusters: clusters) }

    /// Adds a line whose clusters are in reading order.
    ///
    /// - Parameter wordStarts: The indices of the scalars at which a dictionary starts a word.
    mutating func add(_ shaped: [ShapedCluster], of paragraph: Paragraph, wordStarts: Set<Int>) {
        // As in a browser, a taller fallback font makes room for itself.
        let metrics = shaped.map { paragraph.graphemes[$0.graphemes.lowerBound].font.metrics }
        let ascent = metrics.reduce(strut.ascent) { max($0, $1.ascent) }
        let descent = metrics.reduce(strut.descent) { max($0, $1.descent) }
        let baseline = lines.last.map { $0.box.maxY + strut.lineGap + settings.lineSpacing + ascent } ?? 0
        func box(left: Double, width: Double) -> Rect {
            Rect(x: left, y: baseline - ascent, width: max(width, 0), height: ascent + descent)
        }

        let lastKept = shaped.lastIndex { !paragraph[$0.graphemes].hangsAtLineEnd }
        let keptCount = lastKept.map { $0 + 1 } ?? 0
        let (lefts, width) = leftEdges(of: shaped, keptCount: keptCount, in: paragraph)
        for (index, piece) in shaped.enumerated() {
            let text = paragraph[piece.graphemes]
            let first = piece.graphemes.lowerBound
            let origin = Point(lefts[index], baseline)
            clusters.append(
                Cluster(
                    text: String(String.UnicodeScalarView(text)), span: paragraph.graphemes[first].span,
                    source: paragraph.sourceOffset + text.startIndex..<paragraph.sourceOffset + text.endIndex,
                    line: lines.count, bidiLevel: paragraph.level(at: first),
                    isSpace: text.isSpace,
                    hangs: index >= keptCount, isJoined: piece.isJoined,
                    startsDictionaryWord: wordStarts.contains(text.startIndex),
                    box: box(left: origin.x, width: piece.advance), baseline: baseline,
                    glyphs: piece.glyphs.map { PlacedGlyph($0.glyph, at: $0.origin + origin) }))
            clusters[clusters.count - 1].invisibles = Self.invisibles(
                around: index, in: shaped, of: paragraph)
        }
        let alignment = settings.alignment.fraction(isRightToLeft: paragraph.bidi.isRightToLeft)
        lines.append(
            TextLayout.Line(box: box(left: 0, width: width), baseline: baseline, alignment: alignment))
    }

    private static func invisibles(around index: Int, in shaped: [ShapedCluster], of paragraph: Paragraph)
        -> (before: String, after: String)
    {
        func text(of graphemes: Range<Int>) -> String {
            String(String.UnicodeScalarView(paragraph[graphemes]))
        }
        let own = shaped[index].graphemes
        let after = (own.upperBound..<paragraph.graphemes.count).prefix { paragraph[$0].isInvisible }
        let opensParagraph = index == 0 && (0..<own.lowerBound).allSatisfy { paragraph[$0].isInvisible }
        return (opensParagraph ? text(of: 0..<own.lowerBound) : "", text(of: after))
    }

    /// Where each cluster starts when the line is set from x = 0, and how wide the line is.
    ///
    /// - Parameter keptCount: How many clusters are in the line's box. The rest are spaces that hang outside it.
    private func leftEdges(of shaped: [ShapedCluster], keptCount: Int, in paragraph: Paragraph)
        -> (lefts: [Double], width: Double)
    {
        var lefts = [Double](repeating: 0, count: shaped.count)
        var pen = 0.0
        var previous: Int?
        let starts = shaped.prefix(keptCount).map { paragraph[$0.graphemes].startIndex }
        for index in paragraph.bidi.visualOrder(of: starts) {
            if let previous {
                let areJoined = abs(previous - index) == 1 && shaped[max(previous, index)].isJoined
                if !areJoined { pen += settings.letterSpacing }
            }
            lefts[index] = pen
            pen += shaped[index].advance
            previous = index
        }
        // Spaces hang on the side where the paragraph ends.
        var overhang = 0.0
        for index in keptCount..<shaped.count {
            overhang += settings.letterSpacing
            lefts[index] = paragraph.bidi.isRightToLeft ? -overhang - shaped[index].advance : pen + overhang
            overhang += shaped[index].advance
        }
        return (lefts, pen)
    }
}

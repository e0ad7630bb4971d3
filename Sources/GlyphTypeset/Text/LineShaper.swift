import GlyphGraphics
import GlyphSupport

/// The smallest piece of a line that can move alone: one grapheme, or several that share a glyph.
struct ShapedCluster {
    /// Indices of graphemes in the paragraph.
    var graphemes: Range<Int>
    var advance = 0.0
    /// Glyphs with ink, placed from the cluster's left end on the baseline.
    var glyphs: [PlacedGlyph] = []
    /// Whether the cluster is drawn joined to the one before it.
    var isJoined = false
}

/// Shapes a whole line first, and cuts it into clusters afterwards, so that kerning and joining survive.
struct LineShaper {
    let settings: TypeSettings
    let features: [FeatureSetting]
    /// The distance between tab stops.
    let tabWidth: Double

    /// The visible clusters of `line`, in reading order.
    func clusters(in line: Range<Int>, of paragraph: Paragraph) throws(Diagnostic) -> [ShapedCluster] {
        var clusters: [ShapedCluster] = []
        var pen = 0.0
        for run in paragraph.runs(in: line) {
            for var cluster in try shape(run, in: line, of: paragraph) {
                let text = paragraph[cluster.graphemes]
                if text.isInvisible, cluster.glyphs.isEmpty {
                    // It takes no turn in a stagger, but may carry kerning.
                    if !clusters.isEmpty { clusters[clusters.count - 1].advance += cluster.advance }
                    continue
                }
                if let last = clusters.last {
                    cluster.isJoined = paragraph.joins(
                        last.graphemes.upperBound - 1, to: cluster.graphemes.lowerBound)
                    pen += last.advance + (cluster.isJoined ? 0 : settings.letterSpacing)
                }
                if text.first == "\t" {
                    // As in CSS, a stop that is nearer than half a space is skipped.
                    let stop =
                        tabWidth > 0 ? ((pen / tabWidth + 1.0 / 16).rounded(.down) + 1) * tabWidth : pen
                    (cluster.advance, cluster.glyphs) = (stop - pen, [])
                }
                clusters.append(cluster)
            }
        }
        return clusters
    }

    private func shape(_ run: Range<Int>, in line: Range<Int>, of paragraph: Paragraph) throws(Diagnostic)
        -> [ShapedCluster]
    {
        let first = paragraph.graphemes[run.lowerBound]
        let isRightToLeft = paragraph.bidi.levels[first.range.lowerBound] % 2 == 1
        let glyphs = try first.font.shape(
            paragraph[line], range: paragraph[run].indices, script: first.script,
            isRightToLeft: isRightToLeft,
            language: settings.language, features: features)
        var groups: [(grapheme: Int, glyphs: [ShapedGlyph])] = []
        for glyph in glyphs {
            let grapheme = paragraph.graphemes.partitionPoint { $0.range.upperBound > glyph.scalarIndex }
            if groups.last?.grapheme != grapheme { groups.append((grapheme, [])) }
            groups[groups.count - 1].glyphs.append(glyph)
        }
        if isRightToLeft { groups.reverse() }
        let ends = groups.dropFirst().map(\.grapheme) + [run.upperBound]
        return zip(groups, ends).map { group, end in
            var cluster = ShapedCluster(graphemes: group.grapheme..<max(end, group.grapheme + 1))
            let text = paragraph[cluster.graphemes]
            // A glyph stands for the only character that there is, or for the one whose own glyph it is.
            let isPlain = text.count == 1 && group.glyphs.count == 1
            let owners = isPlain ? [:] : first.font.characters(among: text.spellings)
            for shaped in group.glyphs {
                let glyph = first.font.glyph(
                    shaped.identifier, standingFor: isPlain ? text.first : owners[shaped.identifier])
                if !glyph.bounds.isNull {
                    cluster.glyphs.append(PlacedGlyph(glyph, at: shaped.offset + Point(cluster.advance, 0)))
                }
                cluster.advance += shaped.advance
            }
            return cluster
        }
    }

}

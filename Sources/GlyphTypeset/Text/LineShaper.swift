import GlyphGraphics
import GlyphSupport

/// Shapes a whole line first, and cuts it into clusters afterwards, so that kerning and joining survive.
struct LineShaper {
    /// The glyphs that start in one grapheme.
    private struct GlyphGroup {
        let grapheme: Int
        var glyphs: [ShapedGlyph] = []
    }

    /// As in CSS, a tab skips a stop that is nearer than half a space, which is this share of a tab's width.
    private static let leastTabShare = 1.0 / 16

    let letterSpacing: Double
    /// Features for all of the text. A span's own come after these, and so override them.
    let baseFeatures: [FeatureSetting]
    /// The distance between tab stops.
    let tabWidth: Double

    /// The most room that a tab can take, wherever it stands.
    var widestTab: Double { tabWidth * 17 / 16 }

    /// The visible clusters of `line`, in reading order.
    func clusters(in line: Range<Int>, of paragraph: Paragraph) throws(Diagnostic) -> [ShapedCluster] {
        var clusters: [ShapedCluster] = []
        var pen = 0.0
        for run in paragraph.runs(in: line) {
            for var cluster in try shape(run, in: line, of: paragraph) {
                let text = paragraph[cluster.graphemes]
                if text.isInvisible, cluster.glyphs.isEmpty {
                    // It has no place in a stagger, but may carry kerning.
                    if !clusters.isEmpty { clusters[clusters.count - 1].advance += cluster.advance }
                    continue
                }
                if let last = clusters.last {
                    cluster.isJoined = paragraph.joins(
                        last.graphemes.upperBound - 1, to: cluster.graphemes.lowerBound)
                    pen += last.advance + (cluster.isJoined ? 0 : letterSpacing)
                }
                if text.first == "\t" {
                    cluster.advance = tabStop(after: pen) - pen
                    cluster.glyphs = []
                }
                clusters.append(cluster)
            }
        }
        return clusters
    }

    private func tabStop(after pen: Double) -> Double {
        guard tabWidth > 0 else { return pen }
        return ((pen / tabWidth + Self.leastTabShare).rounded(.down) + 1) * tabWidth
    }

    private func shape(_ run: Range<Int>, in line: Range<Int>, of paragraph: Paragraph) throws(Diagnostic)
        -> [ShapedCluster]
    {
        let first = paragraph.graphemes[run.lowerBound]
        let settings = paragraph.settings(at: run.lowerBound)
        let isRightToLeft = paragraph.isRightToLeft(at: run.lowerBound)
        let glyphs = try first.font.shape(
            paragraph[line], range: paragraph[run].indices, script: first.script,
            isRightToLeft: isRightToLeft,
            language: settings.language, features: baseFeatures + settings.effectFeatures + settings.features)

        var groups: [GlyphGroup] = []
        for glyph in glyphs {
            let grapheme = paragraph.graphemes.partitionPoint { $0.range.upperBound > glyph.scalarIndex }
            if groups.last?.grapheme != grapheme { groups.append(GlyphGroup(grapheme: grapheme)) }
            groups[groups.count - 1].glyphs.append(glyph)
        }
        if isRightToLeft { groups.reverse() }
        let ends = groups.dropFirst().map(\.grapheme) + [run.upperBound]
        return try zip(groups, ends).map { group, end throws(Diagnostic) in
            let graphemes = group.grapheme..<max(end, group.grapheme + 1)
            return try Self.cluster(
                of: group.glyphs, in: first.font, graphemes: graphemes, text: paragraph[graphemes])
        }
    }

    private static func cluster(
        of glyphs: [ShapedGlyph], in font: Font, graphemes: Range<Int>, text: ArraySlice<Unicode.Scalar>
    ) throws(Diagnostic) -> ShapedCluster {
        // A glyph stands for the only character that there is, or else for the one that the `cmap` gives it to.
        let isOneToOne = text.count == 1 && glyphs.count == 1
        let charactersByGlyph = isOneToOne ? [:] : font.characters(among: text.spellings)
        var cluster = ShapedCluster(graphemes: graphemes)
        for shaped in glyphs {
            let character = isOneToOne ? text.first : charactersByGlyph[shaped.identifier]
            let glyph = try font.glyph(shaped.identifier, standingFor: character)
            if !glyph.bounds.isNull {
                cluster.glyphs.append(PlacedGlyph(glyph, at: shaped.offset + Point(cluster.advance, 0)))
            }
            cluster.advance += shaped.advance
        }
        return cluster
    }
}

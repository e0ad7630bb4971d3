/// Finds the edges that a reader sees of some glyphs: none within a letter, and none where two letters join.
///
/// It remembers its answers, so that a letter which comes twice is one object.
package final class VisibleEdges {
    private struct Part: Hashable {
        let glyph: Glyph
        /// From the origin of the first glyph that it touches, in px.
        let offset: Point
    }

    /// `nil` where the glyphs have no hidden edge.
    private var merged: [[Part]: Glyph?] = [:]

    /// A longer chain is cut, so that the work stays in step with the text.
    private static let mostTouchingGlyphs = 24
    /// In em.
    private static let tolerance = 0.001

    package init() {}

    /// Glyphs whose contours are those edges. Coloured glyphs have none.
    package func glyphs(for glyphs: [PlacedGlyph]) -> [PlacedGlyph] {
        Self.chains(in: glyphs.filter { !$0.glyph.isColored }).flatMap { chain in
            let origin = chain[0].origin
            let parts = chain.map { Part(glyph: $0.glyph, offset: $0.origin - origin) }
            let glyph = merged[parts] ?? Self.merge(parts)
            merged[parts] = glyph
            return glyph.map { [PlacedGlyph($0, at: origin)] } ?? chain
        }
    }

    /// The runs of glyphs in which each may touch one before it.
    private static func chains(in glyphs: [PlacedGlyph]) -> [[PlacedGlyph]] {
        var chains: [[PlacedGlyph]] = []
        var reach = Rect.null
        for placed in glyphs {
            let box = placed.bounds.outset(by: placed.glyph.metrics.size * tolerance)
            // A mark may stand clear of its letter, and must not end the letter's chain.
            let isBeside = box.minX <= reach.maxX && reach.minX <= box.maxX
            if isBeside, chains[chains.count - 1].count < mostTouchingGlyphs {
                chains[chains.count - 1].append(placed)
                reach = reach.union(box)
            } else {
                chains.append([placed])
                reach = box
            }
        }
        return chains
    }

    private static func merge(_ parts: [Part]) -> Glyph? {
        let first = parts[0].glyph
        let whole = Outline(parts.flatMap { $0.glyph.outline?.applying(.translation($0.offset)).steps ?? [] })
        let edge = whole.removingOverlaps(tolerance: first.metrics.size * tolerance)
        guard edge != whole, !edge.isEmpty else { return nil }
        return Glyph(
            .outline(edge), character: parts.count == 1 ? first.character : nil, advance: first.advance,
            metrics: first.metrics, licence: first.licence)
    }
}

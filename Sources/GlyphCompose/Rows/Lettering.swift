import GlyphGraphics
import GlyphMotionTree
import GlyphPlatform
import GlyphScene
import GlyphTypeset

/// Some glyphs that move as one, with the stand-ins that take their place and the changes of their shapes.
enum Lettering {
    case glyphs([PlacedGlyph])
    /// The node, which has no content of its own, is put around the parts.
    indirect case group([Lettering], within: Node)

    /// The grid on which stand-ins are placed has this many lines in an em.
    private static let placesInEm = 32.0

    /// - Parameter origin: Where the origin of the glyphs' parent is, in the layout's coordinates.
    init(_ range: TextRange, among clusters: Branch.Clusters, in row: MotionTree.Row, from origin: Point) {
        func placed(_ glyphs: [PlacedGlyph]) -> Lettering {
            .glyphs(glyphs.map { PlacedGlyph($0.glyph, at: $0.origin - origin) })
        }
        guard !row.extras.varied.isEmpty || clusters.areExchanged else {
            self = placed(row.clusters(in: range).flatMap(\.glyphs))
            return
        }
        let parts = range.singles.map(\.first).map { index in
            let cluster = row[index]
            var own = placed(cluster.glyphs)
            if let varied = row.extras.varied[index],
                varied.glyphs.contains(where: { $0.glyph.variation != nil })
            {
                own = Lettering([placed(varied.glyphs)], playing: Motion(timeline: varied.timeline))
            }
            let exchanges = row.exchanges(of: index, in: clusters)
            if let replacement = exchanges.replacement {
                own = Lettering(replacement, for: cluster, from: origin)
            }
            for (standIns, motions) in exchanges.scrambles {
                let others = zip(standIns, motions.dropFirst()).map { standIn, motion in
                    Lettering(
                        [Lettering(standIn, for: cluster, from: origin)], playing: motion, isStandIn: true)
                }
                own = Lettering([Lettering([own], playing: motions[0])] + others)
            }
            return own
        }
        self = Lettering(parts)
    }

    private init(_ parts: [Lettering], playing motion: Motion = Motion(), isStandIn: Bool = false) {
        var node = Node(.group([]))
        node.apply(motion)
        node.isStandIn = isStandIn
        self = .group(parts, within: node)
    }

    /// A stand-in in the middle of its cluster, squeezed if it would run into the neighbours.
    private init(_ standIn: StandIn, for cluster: Cluster, from origin: Point) {
        // It is only glimpsed, so round numbers, which are short to write, place it well enough.
        let squeeze = standIn.squeeze(for: cluster)
        let left = cluster.foot - Point(standIn.advance * squeeze / 2, 0)
        let grid = pow(2, log2(standIn.glyphs[0].glyph.metrics.size / Self.placesInEm).rounded(.down))
        var node = Node(.group([]), at: Point((left.x / grid).rounded() * grid, left.y) - origin)
        if squeeze < 1 { node.stillTransform = .scale(squeeze, 1) }
        self = .group([.glyphs(standIn.glyphs)], within: node)
    }

    /// - Parameter draw: Makes the nodes of some of the glyphs.
    func nodes(_ draw: ([PlacedGlyph]) -> [Node]) -> [Node] {
        switch self {
        case .glyphs(let glyphs):
            return draw(glyphs)
        case .group(let parts, var node):
            let children = parts.flatMap { $0.nodes(draw) }
            node.content = .group(children)
            return children.isEmpty ? [] : [node]
        }
    }
}

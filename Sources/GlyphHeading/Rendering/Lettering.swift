import GlyphEffects
import GlyphGraphics
import GlyphPlatform
import GlyphScene
import GlyphSupport
import GlyphTypeset

/// Some glyphs that move as one, with the stand-ins that take their place and the changes of their shapes.
enum Lettering {
    case glyphs([PlacedGlyph])
    /// The node, which has no content of its own, is put around the parts.
    case group([Lettering], within: Node)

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

extension StagedRow {
    /// - Parameters:
    ///   - origin: Where that of the glyphs' parent is, in the layout's coordinates.
    ///   - standIn: Set to draw only that stand-in of each cluster.
    func lettering(
        of range: TextRange, from origin: Point, alteredBy alterations: [Alteration],
        standIn: (number: Int, alphabet: Alphabet)?
    ) -> Lettering {
        let clusters = plan.layouts[range.text].clusters
        func placed(_ glyphs: [PlacedGlyph]) -> Lettering {
            .glyphs(glyphs.map { PlacedGlyph($0.glyph, at: $0.origin - origin) })
        }
        guard !variedClusters.isEmpty || standIn != nil || alterations.contains(where: \.isScramble) else {
            return placed(clusters[range.clusters].flatMap(\.glyphs))
        }
        let parts = range.clusters.map { index in
            let cluster = clusters[index]
            var own = placed(cluster.glyphs)
            if !variedClusters.isEmpty, let varied = variedClusters[range.text][index],
                varied.glyphs.contains(where: { $0.glyph.variation != nil })
            {
                own = Self.group([placed(varied.glyphs)], playing: Motion(timeline: varied.timeline))
            }
            func others(from alphabet: Alphabet) -> [Lettering] {
                standIns[alphabet, text: range.text, cluster: index].map {
                    $0.lettering(for: cluster, from: origin)
                }
            }
            if let standIn { own = others(from: standIn.alphabet).dropFirst(standIn.number - 1).first ?? own }
            for alteration in alterations.reversed() {
                guard case .scramble(let alphabet) = alteration.kind else { continue }
                own = Self.scrambling(own, with: others(from: alphabet), playing: alteration.motions)
            }
            return own
        }
        return Self.group(parts, playing: Motion())
    }

    private static func scrambling(_ own: Lettering, with others: [Lettering], playing motions: [Motion])
        -> Lettering
    {
        guard !others.isEmpty else { return own }
        let standIns = zip(others, motions.dropFirst()).map { group([$0], playing: $1, isStandIn: true) }
        return group([group([own], playing: motions[0])] + standIns, playing: Motion())
    }

    private static func group(_ parts: [Lettering], playing motion: Motion, isStandIn: Bool = false)
        -> Lettering
    {
        var node = Node(.group([]))
        node.apply(motion)
        node.isStandIn = isStandIn
        return .group(parts, within: node)
    }
}

extension StandIns.StandIn {
    private static let placesInEm = 32.0

    /// In the middle of the cluster, and squeezed if it would run into the neighbours.
    fileprivate func lettering(for cluster: Cluster, from origin: Point) -> Lettering {
        // It is only glimpsed, so round numbers, which are short to write, place it well enough.
        let squeeze = squeeze(for: cluster)
        let left = cluster.foot - Point(advance * squeeze / 2, 0)
        let grid = pow(2, log2(glyphs[0].glyph.metrics.size / Self.placesInEm).rounded(.down))
        var node = Node(.group([]), at: Point((left.x / grid).rounded() * grid, left.y) - origin)
        if squeeze < 1 { node.stillTransform = .scale(squeeze, 1) }
        return .group([.glyphs(glyphs)], within: node)
    }
}

extension Alteration {
    fileprivate var isScramble: Bool {
        if case .scramble = kind { true } else { false }
    }
}

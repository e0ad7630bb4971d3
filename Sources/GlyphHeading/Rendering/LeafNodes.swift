import GlyphEffects
import GlyphGraphics
import GlyphScene

/// Makes the nodes of clusters that no further phase moves. It is the only place where text becomes nodes.
struct LeafNodes {
    private let row: StagedRow

    init(_ row: StagedRow) { self.row = row }

    /// In the coordinates of the context's placement.
    func nodes(of range: TextRange, in context: DrawingContext) -> [Node] {
        guard let arc = row.arc else {
            return straightNodes(of: range, from: context.placement.origin, in: context)
        }
        return range.clusters.flatMap { index in
            let cluster = row.plan.layouts[range.text].clusters[index]
            let own = TextRange(text: range.text, clusters: index..<index + 1)
            let nodes = straightNodes(of: own, from: cluster.foot, in: context)
            guard !nodes.isEmpty else { return nodes }
            let motions = context.lifts.isEmpty ? [Motion()] : context.lifts.map { Motion(timeline: $0) }
            let mounts = motions.map { Mount(placement: arc.placement(of: cluster), motion: $0) }
            return mounts.holding(nodes, within: context.placement)
        }
    }

    /// - Parameter origin: Where that of the nodes' parent is, in the layout's coordinates.
    private func straightNodes(of range: TextRange, from origin: Point, in context: DrawingContext) -> [Node]
    {
        let lettering = row.lettering(
            of: range, from: origin, alteredBy: context.alterations.map(\.alteration),
            standIn: context.standIn)
        var coloring = GlyphNodes.Coloring(tints: context.tints)
        var wipes: [PlacedSweep] = []
        for (alteration, pivot) in context.alterations {
            func placed(_ sweep: Sweep) -> PlacedSweep {
                PlacedSweep(sweep: sweep, pivot: pivot - origin, motion: alteration.motions[0])
            }
            switch alteration.kind {
            case .wipe(let sweep): wipes.append(placed(sweep))
            case .shine(let sweep, let light): coloring.bands.append((placed(sweep), light))
            case .scramble, .axis: break
            }
        }

        var nodes: [Node]
        if context.isTraced {
            nodes = context.glyphs.nodes(tracing: lettering)
        } else {
            let glyphs = context.isHalo ? GlyphNodes(.shapes(drawsBlurs: true)) : context.glyphs
            nodes = glyphs.nodes(for: lettering, coloring: coloring, isBlurred: context.isBlurred)
        }
        for wipe in wipes where !nodes.isEmpty {
            var wiped = Node(.group(nodes))
            wiped.mask = wipe.mask(over: wiped.bounds.outset(by: context.reach))
            nodes = [wiped]
        }
        return nodes
    }
}

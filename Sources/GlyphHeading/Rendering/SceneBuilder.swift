import GlyphEffects
import GlyphGraphics
import GlyphScene
import GlyphSupport
import GlyphTypeset

/// Makes the scene for a document and its motion: paints each row, stacks the rows, and frames them on a canvas.
struct SceneBuilder {
    let document: Document
    let plan: MotionPlan
    /// One for each row of the plan.
    let rows: [StagedRow]

    /// The scene has no background yet.
    func scene() throws(Diagnostic) -> Scene {
        let places = RowStack(document, rows: rows).places
        let nodes = rows.indices.map { node(ofRow: $0, stagedAs: rows[$0], at: places[$0]) }
        let root = nodes.count == 1 ? nodes[0] : Node(.group(stacked(nodes)))
        var scene = try frame(root, ink: ink(of: nodes, at: places))
        scene.label = document.label
        scene.period = plan.period
        scene.leadIn = plan.leadIn
        scene.playback = plan.playback
        return scene
    }

    private func node(ofRow index: Int, stagedAs staged: StagedRow, at place: RowStack.Place) -> Node {
        var node = RowBuilder(document.rows[index], staged: staged).node
        place.apply(to: &node)
        return node
    }

    /// The nodes of the rows; or, if the outline or the shadow of one would lie over an earlier one, of their strata.
    private func stacked(_ nodes: [Node]) -> [Node] {
        let builders = zip(document.rows, rows).map(RowBuilder.init)
        guard builders.dropFirst().contains(where: \.hasOutlinesOrShadows) else { return nodes }
        var covered = Rect.null
        var spills = false
        for (builder, node) in zip(builders, nodes) {
            let bounds = node.bounds
            if builder.hasOutlinesOrShadows, !bounds.intersection(covered).isNull { spills = true }
            covered = covered.union(bounds)
        }
        guard spills else { return nodes }
        return RowBuilder.Stratum.allCases.flatMap { stratum in
            zip(builders, nodes).compactMap { builder, whole in
                var node = builder.node(of: stratum)
                node?.position = whole.position
                node?.stillTransform = whole.stillTransform
                return node
            }
        }
    }

    /// What the rows cover, with each stage of a row taken by itself. A ring counts as the square around its centre.
    private func ink(of nodes: [Node], at places: [RowStack.Place]) -> Rect {
        nodes.indices.union { index in
            let place = places[index]
            let staged = rows[index].stages?.union { node(ofRow: index, stagedAs: $0, at: place).bounds }
            let ink = staged ?? nodes[index].bounds
            guard let arc = rows[index].arc, arc.isFullCircle else { return ink }
            let center = arc.center * place.scale + place.position
            let around = ink.offset(by: center * -1)
            return Rect(center).outset(by: max(-around.minX, around.maxX, -around.minY, around.maxY))
        }
    }

    private func frame(_ root: Node, ink: Rect) throws(Diagnostic) -> Scene {
        let canvas = document.canvas
        guard let size = canvas.size, let room = canvas.room else {
            var withEdges = ink
            withEdges.minY -= canvas.background?.wavyEdge?.topDepth ?? 0
            withEdges.maxY += canvas.background?.wavyEdge?.bottomDepth ?? 0
            return try Scene(framing: root, ink: withEdges, padding: canvas.padding)
        }
        let whole = Rect(width: Double(size.width), height: Double(size.height))
        guard let firstRow = document.rows.first else {
            return try Scene(framing: root, ink: whole, padding: 0)
        }
        return try Scene(
            fitting: root, ink: ink, within: room, of: whole, alignment: firstRow.alignmentFraction,
            mayGrow: canvas.isFilled)
    }
}

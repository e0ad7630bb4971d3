import GlyphGraphics
import GlyphMotionTree
import GlyphScene
import GlyphSupport

/// Makes the scene of a motion tree: paints each row, stacks the rows, and frames them on their canvas.
package struct SceneComposer {
    private let tree: MotionTree
    private let rows: [ComposedLeaf]
    private let places: [RowStack.Place]

    package init(_ tree: MotionTree) {
        self.tree = tree
        rows = tree.root.leaves.map(ComposedLeaf.init)
        places = RowStack(rows: rows, canvas: tree.canvas).places
    }

    package func scene() throws(Diagnostic) -> Warned<Scene> {
        let nodes = zip(rows, places).map { row, place in place.holding(row.builder.node) }
        let root = nodes.count == 1 ? nodes[0] : Node(.group(stacked(nodes)))
        var scene = try frame(root, ink: ink(of: nodes))
        scene.label = tree.label
        scene.period = tree.timing.period
        scene.leadIn = tree.timing.leadIn
        scene.playback = tree.timing.playback
        scene.startsOver = tree.timing.startsOver
        if let background = tree.canvas.background {
            Backdrop(background: background, timing: tree.timing).add(to: &scene)
        }
        return Warned(scene, warnings: rows.flatMap(\.warnings))
    }

    /// The nodes of the rows; or, if the outline or the shadow of one would lie over an earlier one, of their strata.
    private func stacked(_ nodes: [Node]) -> [Node] {
        guard rows.dropFirst().contains(where: \.builder.hasOutlinesOrShadows) else { return nodes }
        var covered = Rect.null
        var spills = false
        for (row, node) in zip(rows, nodes) {
            let bounds = node.bounds
            if row.builder.hasOutlinesOrShadows, !bounds.intersection(covered).isNull { spills = true }
            covered = covered.union(bounds)
        }
        guard spills else { return nodes }
        return RowBuilder.Stratum.allCases.flatMap { stratum in
            zip(rows, places).compactMap { row, place in row.builder.node(of: stratum).map(place.holding) }
        }
    }

    /// What the rows cover, with each time slice of a row taken by itself. A ring counts as the square around its centre.
    private func ink(of nodes: [Node]) -> Rect {
        rows.indices.union { index in
            let place = places[index]
            let ink = rows[index].timeSlices?.union { place.holding($0).bounds } ?? nodes[index].bounds
            guard let ring = rows[index].baseline.ring else { return ink }
            let center = ring.center * place.scale + place.position
            let around = ink.offset(by: center * -1)
            return Rect(center).outset(by: max(-around.minX, around.maxX, -around.minY, around.maxY))
        }
    }

    private func frame(_ root: Node, ink: Rect) throws(Diagnostic) -> Scene {
        let canvas = tree.canvas
        guard let size = canvas.size, let room = canvas.room else {
            var withEdges = ink
            withEdges.minY -= canvas.background?.wavyEdges?.topDepth ?? 0
            withEdges.maxY += canvas.background?.wavyEdges?.bottomDepth ?? 0
            return try Scene(framing: root, ink: withEdges, padding: canvas.padding)
        }
        let whole = Rect(width: Double(size.width), height: Double(size.height))
        guard let firstRow = rows.first else { return try Scene(framing: root, ink: whole, padding: 0) }
        let resting = zip(rows, places).union { row, place in
            row.inkCorners.union { Rect(place.transform.apply(to: $0)) }
        }
        return try Scene(
            fitting: root, ink: ink, resting: resting, within: room, of: whole, alignment: firstRow.alignment,
            mayGrow: canvas.isFilled)
    }
}

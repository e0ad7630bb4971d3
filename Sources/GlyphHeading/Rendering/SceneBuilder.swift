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

    private let stack: RowStack
    private let places: [RowStack.Place]
    /// The rows that have a place of their own, which the label of a button has not.
    private let stackedRows: [Int]

    init(document: Document, plan: MotionPlan, rows: [StagedRow]) {
        self.document = document
        self.plan = plan
        self.rows = rows
        stack = RowStack(document, rows: rows)
        places = stack.places
        stackedRows = rows.indices.filter { !document.rows[$0].isLabel }
    }

    /// The scene has no background yet.
    func scene() throws(Diagnostic) -> Scene {
        let nodes = stackedRows.map { node(ofRow: $0, stagedAs: rows[$0]) }
        let root = nodes.count == 1 ? nodes[0] : Node(.group(stacked(nodes)))
        var scene = try frame(root, ink: ink(of: nodes))
        scene.label = document.label
        scene.period = plan.period
        scene.leadIn = plan.leadIn
        scene.playback = plan.playback
        return scene
    }

    private func node(ofRow index: Int, stagedAs staged: StagedRow) -> Node {
        placed(RowBuilder(document.rows[index], staged: staged).node, asRow: index)
    }

    /// Some or all of a row, at the row's place and with its piece.
    private func placed(_ drawn: Node, asRow index: Int) -> Node {
        var node = drawn
        if let piece = document.rows[index].piece {
            let placeholder = rows[index].plan.layouts[0].clusters[0].glyphs[0].glyph
            node = node.replacing(
                placeholder, with: piece.node(in: placeholder.bounds, label: label(inRow: index + 1)))
        }
        places[index].apply(to: &node)
        return node
    }

    /// `nil` unless the row is the label of a button.
    private func label(inRow index: Int) -> Node? {
        guard index < rows.count, document.rows[index].isLabel else { return nil }
        var node = RowBuilder(document.rows[index], staged: rows[index]).node
        node.position = stack.labelOffset(of: index)
        return node
    }

    /// The nodes of the rows; or, if the outline or the shadow of one would lie over an earlier one, of their strata.
    private func stacked(_ nodes: [Node]) -> [Node] {
        let builders = stackedRows.map { RowBuilder(document.rows[$0], staged: rows[$0]) }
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
            zip(stackedRows, builders).compactMap { index, builder in
                builder.node(of: stratum).map { placed($0, asRow: index) }
            }
        }
    }

    /// What the rows cover, with each stage of a row taken by itself. A ring counts as the square around its centre.
    private func ink(of nodes: [Node]) -> Rect {
        zip(stackedRows, nodes).union { index, whole in
            let place = places[index]
            let staged = rows[index].stages?.union { node(ofRow: index, stagedAs: $0).bounds }
            let ink = staged ?? whole.bounds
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
            fitting: root, ink: ink, resting: stack.restingInk, within: room, of: whole,
            alignment: firstRow.alignmentFraction,
            mayGrow: canvas.isFilled)
    }
}

import GlyphEffects
import GlyphGraphics
import GlyphScene
import GlyphSupport
import GlyphTypeset

/// Makes the scene for a document and its motion: paints each row, stacks the rows, and frames them on a canvas.
struct SceneBuilder {
    let document: Document
    let plan: MotionPlan

    func scene() throws(Diagnostic) -> Scene {
        let positions = rowPositions
        let nodes = plan.rows.indices.map { node(ofRow: $0, moving: plan.rows[$0], at: positions[$0]) }
        let root = nodes.count == 1 ? nodes[0] : Node(.group(stacked(nodes)))
        var scene = try frame(root, ink: ink(of: nodes))
        if let background = document.canvas.background { Self.add(background, to: &scene) }
        scene.label = document.label
        scene.period = plan.period
        scene.leadIn = plan.leadIn
        scene.playback = plan.playback
        return scene
    }

    /// The rows stand one below another, with every first baseline on a whole px.
    private var rowPositions: [Point] {
        let boxes = plan.rows.map { $0.layouts.union(of: \.box) }
        let width = boxes.map(\.width).max() ?? 0
        var positions: [Point] = []
        var bottom: Double?
        for (row, box) in zip(document.rows, boxes) {
            let left = (width - box.width) * Self.alignment(of: row)
            let baseline = bottom.map { ($0 + document.canvas.rowSpacing - box.minY).rounded() } ?? 0
            positions.append(Point(left, baseline))
            bottom = baseline + box.maxY
        }
        return positions
    }

    private func node(ofRow index: Int, moving motion: MotionPlan.Row, at position: Point) -> Node {
        var node = RowBuilder(document.rows[index], moving: motion).node
        node.position = position
        return node
    }

    /// The nodes of the rows; or, if the outline or the shadow of one would lie over an earlier one, of their strata.
    private func stacked(_ nodes: [Node]) -> [Node] {
        let builders = zip(document.rows, plan.rows).map(RowBuilder.init)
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
                return node
            }
        }
    }

    /// What the rows cover, with each stage of a row taken by itself.
    private func ink(of nodes: [Node]) -> Rect {
        nodes.indices.union { index in
            guard let stages = plan.rows[index].stages else { return nodes[index].bounds }
            return stages.union { node(ofRow: index, moving: $0, at: nodes[index].position).bounds }
        }
    }

    /// The part of any spare width that goes to the row's left.
    private static func alignment(of row: Document.Row) -> Double {
        row.paragraph.alignment.fraction(isRightToLeft: TextLayoutEngine.isRightToLeft(row.texts[0].string))
    }

    private func frame(_ root: Node, ink: Rect) throws(Diagnostic) -> Scene {
        let canvas = document.canvas
        guard let size = canvas.size else {
            return try Scene(framing: root, ink: ink, padding: canvas.padding)
        }
        return try Scene(
            fitting: root, ink: ink, in: Rect(width: Double(size.width), height: Double(size.height)),
            padding: canvas.padding,
            alignment: Self.alignment(of: document.rows[0]))
    }

    private static func add(_ background: Document.Background, to scene: inout Scene) {
        scene.background = Fill(background.light ?? .clear, dark: background.dark, across: scene.canvas)
        // The radius is in output px, whether or not the heading has shrunk.
        scene.cornerRadius = background.cornerRadius / scene.zoom
        let outlines = background.decoration.outlines(on: scene.canvas)
        guard !outlines.isEmpty else { return }
        var pattern = Node(.group(outlines.map { Node(.shape(Shape($0))) }))
        pattern.fill = Fill(Decoration.paint, across: scene.canvas)
        pattern.mask = Mask(Outline(scene.canvas, cornerRadius: scene.cornerRadius))
        scene.root = Node(.group([pattern, scene.root]))
    }
}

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
        var scene = try frame(stackedRows)
        if let background = document.canvas.background { Self.add(background, to: &scene) }
        scene.label = document.label
        scene.period = plan.period
        scene.playback = plan.playback
        return scene
    }

    /// The rows one below another, with every first baseline on a whole px.
    private var stackedRows: Node {
        var nodes = zip(document.rows, plan.rows).map(Self.node)
        guard nodes.count > 1 else { return nodes[0] }
        let boxes = plan.rows.map { $0.layouts.union(of: \.box) }
        let width = boxes.map(\.width).max() ?? 0
        var bottom: Double?
        for (index, box) in boxes.enumerated() {
            let left = (width - box.width) * Self.alignment(of: document.rows[index])
            let baseline = bottom.map { ($0 + document.canvas.rowSpacing - box.minY).rounded() } ?? 0
            nodes[index].position = Point(left, baseline)
            bottom = baseline + box.maxY
        }
        return Node(.group(nodes))
    }

    private static func node(for row: Document.Row, moving motion: MotionPlan.Row) -> Node {
        var node = Node(.group(RowBuilder(motion).nodes))
        var fill = Fill(
            row.style.color, dark: row.style.darkColor, across: motion.layouts.union(of: \.inkBounds))
        fill.border = row.style.border
        node.fill = fill
        node.shadow = row.style.shadow
        return node
    }

    /// The part of any spare width that goes to the row's left.
    private static func alignment(of row: Document.Row) -> Double {
        row.paragraph.alignment.fraction(isRightToLeft: TextLayoutEngine.isRightToLeft(row.texts[0].string))
    }

    private func frame(_ root: Node) throws(Diagnostic) -> Scene {
        let canvas = document.canvas
        guard let size = canvas.size else { return try Scene(framing: root, padding: canvas.padding) }
        return try Scene(
            fitting: root, in: Rect(width: Double(size.width), height: Double(size.height)),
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

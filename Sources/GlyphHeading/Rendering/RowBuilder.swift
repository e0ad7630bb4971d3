import GlyphEffects
import GlyphGraphics
import GlyphScene
import GlyphSupport
import GlyphTypeset

/// Makes the node of one row: paints its moving text, and puts its bars and carets beneath and above that.
struct RowBuilder {
    /// Nodes that have their fill, and the shadow that they are to cast.
    private struct Painted {
        let nodes: [Node]
        let shadow: DropShadow?
    }

    private let row: Document.Row
    private let plan: MotionPlan.Row
    /// What a gradient spans, by its ``Document/SpanPaint/gradientOwner``.
    private let boxes: [Int?: Rect]

    init(_ row: Document.Row, moving plan: MotionPlan.Row) {
        self.row = row
        self.plan = plan
        var boxes: [Int?: Rect] = [nil: plan.layouts.union(of: \.inkBounds)]
        for (text, layout) in zip(row.texts, plan.layouts) {
            for cluster in layout.clusters {
                guard let owner = text.spans[cluster.span].style.paint.gradientOwner else { continue }
                boxes[owner] = (boxes[owner] ?? .null).union(cluster.inkBounds)
            }
        }
        self.boxes = boxes
    }

    /// In the coordinates of the row's layouts.
    var node: Node {
        let highlights = props { $0?.isHighlight == true }
        let underlines = props { $0 == .underline }
        let overlays = props { $0 == .strikethrough || $0 == nil }
        // Neighbours cast one shadow, so that none falls on another.
        let groups = (highlights + underlines + text + overlays).runs(by: \.shadow).map { shadow, parts in
            var group = Node(.group(parts.flatMap(\.nodes)))
            group.shadow = shadow
            return group
        }
        var node = groups.count == 1 ? groups[0] : Node(.group(groups))
        node.fill = fill(row.style.paint)
        if let visibility = plan.visibility { node.apply(visibility) }
        return node
    }

    /// A unit that has several paints is cut in pieces, which move alike.
    private var text: [Painted] {
        var stretches: [(paint: Document.SpanPaint, range: TextRange)] = []
        for (index, text) in row.texts.enumerated() {
            for (paint, spans) in text.spans.runs(by: \.style.paint) {
                let clusters = plan.layouts[index].clusters(inSpans: spans.indices)
                if !clusters.isEmpty { stretches.append((paint, TextRange(text: index, clusters: clusters))) }
            }
        }
        let motionNodes = MotionNodes(plan)
        return stretches.runs(by: \.paint).map { paint, stretches in
            painted(motionNodes.nodes(of: stretches.map(\.range)).masked(by: plan.window), with: paint)
        }
    }

    /// - Parameter isWanted: Is given the kind of each bar, and `nil` for any other prop.
    private func props(where isWanted: (TextScript.Bar.Kind?) -> Bool) -> [Painted] {
        plan.props.compactMap { prop in
            switch prop.owner {
            case .row:
                guard isWanted(nil) else { return nil }
                return painted([MotionNodes.node(for: prop)], with: row.style.paint)
            case .cluster(let cluster, let text):
                guard isWanted(nil) else { return nil }
                let span = plan.layouts[text].clusters[cluster].span
                return painted([MotionNodes.node(for: prop)], with: row.texts[text].spans[span].style.paint)
            case .bar(let bar, let text):
                guard isWanted(row.texts[text].script.bars[bar].kind) else { return nil }
                return painted(bar: prop, with: row.texts[text].barPaints[bar])
            }
        }
    }

    private func painted(_ nodes: [Node], with paint: Document.SpanPaint) -> Painted {
        let ownFill = fill(paint)
        guard ownFill != fill(row.style.paint), !nodes.isEmpty else {
            return Painted(nodes: nodes, shadow: paint.shadow)
        }
        var group = Node(.group(nodes))
        group.fill = ownFill
        return Painted(nodes: [group], shadow: paint.shadow)
    }

    /// A gradient spans each piece of a bar.
    private func painted(bar: Prop, with paint: Document.SpanPaint) -> Painted {
        var group = Node(.group([MotionNodes.node(for: bar)]))
        let box = Node(.shape(bar.shape), at: bar.position).bounds
        group.fill = Fill(paint.color, dark: paint.darkColor, across: box)
        return Painted(nodes: [group], shadow: paint.shadow)
    }

    private func fill(_ paint: Document.SpanPaint) -> Fill {
        var fill = Fill(paint.color, dark: paint.darkColor, across: boxes[paint.gradientOwner] ?? Rect(.zero))
        fill.border = paint.border
        return fill
    }
}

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

/// Puts the rows of a heading one below another. Those that follow a full circle stand within it, and shrink to fit.
struct RowStack {
    /// Where the origin of a row's layouts is, and how much the row is scaled about that.
    struct Place {
        let position: Point
        var scale = 1.0

        var transform: Transform { .translation(position) * .scale(scale, scale) }

        func holding(_ node: Node) -> Node {
            var placed = node
            placed.position = position
            if scale != 1 { placed.stillTransform = .scale(scale, scale) }
            return placed
        }
    }

    let rows: [ComposedLeaf]
    let canvas: Canvas

    /// The least space between a ring and what is within it, in em of the ring.
    private static let clearance = 0.3

    /// One for each row. Every first baseline is on a whole px, unless its row has shrunk.
    var places: [Place] { places(of: rows[...]) }

    private func places(of stack: ArraySlice<ComposedLeaf>) -> [Place] {
        let ringIndex = stack.firstIndex { $0.baseline.ring != nil }
        let outside = stack[..<(ringIndex.map { $0 + 1 } ?? stack.endIndex)]
        let width = outside.map(\.box.width).max() ?? 0
        var places: [Place] = []
        var bottom: Double?
        for (index, row) in zip(outside.indices, outside) {
            var left = (width - row.box.width) * row.alignment - row.box.minX
            // The edges of an image or a plate are sharp only on whole pixels.
            if !row.leaf.isText { left.round() }
            let baseline =
                bottom.map {
                    ($0 + canvas.spacing(between: rows[index - 1].leaf, and: row.leaf) - row.box.minY)
                        .rounded()
                } ?? 0
            places.append(Place(position: Point(left, baseline)))
            bottom = baseline + row.box.maxY
        }
        let inside = stack[outside.endIndex...]
        guard let ringIndex, let ring = rows[ringIndex].baseline.ring, !inside.isEmpty else { return places }
        let center = ring.center + places[places.count - 1].position
        return places
            + self.places(
                of: inside, around: center, within: freeRadius(of: rows[ringIndex].leaf.row, on: ring))
    }

    private func places(of stack: ArraySlice<ComposedLeaf>, around center: Point, within radius: Double)
        -> [Place]
    {
        let inner = places(of: stack)
        let middle = zip(stack, inner).union { row, place in
            let box = row.baseline.ring.map { Rect($0.center).outset(by: row.box.width / 2) } ?? row.box
            return box.applying(place.transform)
        }.center
        let corners = zip(stack, inner).flatMap { row, place in row.inkCorners.map(place.transform.apply) }
        let reach = corners.map { ($0 - middle).length }.max() ?? 0
        guard reach > radius else {
            let shift = Point(center.x - middle.x, (center.y - middle.y).rounded())
            return inner.map { Place(position: $0.position + shift, scale: $0.scale) }
        }
        let scale = radius / reach
        return inner.map { Place(position: center + ($0.position - middle) * scale, scale: $0.scale * scale) }
    }

    /// The radius of the circle that a ring leaves free, in px.
    private func freeRadius(of row: MotionTree.Row, on ring: Arc) -> Double {
        let ink = row.layouts.union(of: \.inkBounds)
        let inner = min(abs(ring.center.y - ink.minY), abs(ring.center.y - ink.maxY))
        return max(inner - Self.clearance * row.styled.style.font.size, inner / 2)
    }
}

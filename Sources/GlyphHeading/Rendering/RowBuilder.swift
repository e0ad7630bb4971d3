import GlyphEffects
import GlyphGraphics
import GlyphScene
import GlyphTypeset

/// Turns the motion of one row into nodes. It is the only place where text becomes nodes.
///
/// The main phase says what is drawn, and each of its units becomes a node. Any other phase moves the same
/// letters from within: its units nest inside those nodes, cut to fit where the two phases split the text differently.
package struct RowBuilder {
    /// The clusters that a node is to draw, and how.
    private struct Piece {
        let text: Int
        var clusters: Range<Int>
        /// Where the node's origin is, in the layout's coordinates.
        var origin = Point.zero
        var includesEmoji = true
    }

    /// A phase other than the main one, with a way to find its units by their clusters.
    private struct InnerPhase {
        let phase: MotionPlan.Phase
        /// For each text, the indices of the units that hold each of its clusters.
        let unitIndices: [[Int: [Int]]]

        init(_ phase: MotionPlan.Phase, textCount: Int) {
            self.phase = phase
            var indices = [[Int: [Int]]](repeating: [:], count: textCount)
            for (index, unit) in phase.output.units.enumerated() {
                for cluster in unit.clusters { indices[unit.text][cluster, default: []].append(index) }
            }
            unitIndices = indices
        }
    }

    private let layouts: [TextLayout]
    private let phases: [MotionPlan.Phase]
    private let mainPhase: MotionPlan.Phase
    /// Outermost first.
    private let innerPhases: [InnerPhase]

    package init(_ row: MotionPlan.Row) {
        layouts = row.layouts
        phases = row.phases
        var others = row.phases
        mainPhase = others.remove(at: row.mainPhaseIndex)
        innerPhases = others.map { InnerPhase($0, textCount: row.layouts.count) }
    }

    /// In the coordinates of the row's layouts.
    package var nodes: [Node] {
        var nodes = mainPhase.output.units.map { unit in
            node(
                for: unit, of: mainPhase, drawing: Piece(text: unit.text, clusters: unit.clusters),
                around: innerPhases[...])
        }
        for phase in phases {
            nodes += phase.output.props.map { Self.node(for: $0, start: phase.start) }
        }
        for window in phases.compactMap(\.output.window) {
            var masked = Node(.group(nodes))
            masked.mask = Mask(Outline(window))
            nodes = [masked]
        }
        return nodes
    }

    private func node(
        for unit: UnitMotion, of phase: MotionPlan.Phase, drawing piece: Piece,
        around inner: ArraySlice<InnerPhase>
    ) -> Node {
        var within = piece
        within.origin = unit.pivot
        let children =
            unit.layers.isEmpty
            ? content(of: within, movedBy: inner)
            : unit.layers.compactMap { layerNode(for: $0, of: phase, drawing: within, around: inner) }
        var node = Node(.group(children), at: unit.pivot - piece.origin)
        node.apply(unit.motion, start: phase.start)
        return node
    }

    /// `nil` if the layer has nothing to draw.
    private func layerNode(
        for layer: Layer, of phase: MotionPlan.Phase, drawing piece: Piece,
        around inner: ArraySlice<InnerPhase>
    ) -> Node? {
        var node = Node(.group([]))
        var piece = piece
        switch layer.look {
        case .plain:
            break
        case .blurred(let sigma):
            node.blur = sigma
        case .tinted(let color):
            // A solid colour does not depend on its box.
            node.fill = Fill(Paint(.solid(.rgba(color))), across: Rect(.zero))
            piece.includesEmoji = false
        case .traced(let pen):
            node.pen = pen
            piece.includesEmoji = false
        }
        let children = content(of: piece, movedBy: inner)
        guard !children.isEmpty else { return nil }
        node.content = .group(children)
        node.apply(layer.motion, start: phase.start)
        return node
    }

    /// The nodes of a piece under the phases that are left. Clusters that a phase does not move pass through it.
    private func content(of piece: Piece, movedBy phases: ArraySlice<InnerPhase>) -> [Node] {
        guard let inner = phases.first else { return glyphNodes(of: piece) }
        let unitIndices = inner.unitIndices[piece.text]
        var nodes: [Node] = []
        var rest = piece.clusters
        while let first = rest.first {
            let indices = unitIndices[first]
            var run = piece
            run.clusters = rest.prefix { unitIndices[$0] == indices }
            rest = rest.dropFirst(run.clusters.count)
            guard let indices else {
                nodes += content(of: run, movedBy: phases.dropFirst())
                continue
            }
            nodes += indices.map { index in
                node(
                    for: inner.phase.output.units[index], of: inner.phase, drawing: run,
                    around: phases.dropFirst())
            }
        }
        return nodes
    }

    private func glyphNodes(of piece: Piece) -> [Node] {
        let glyphs = layouts[piece.text].clusters[piece.clusters].flatMap(\.glyphs)
        let drawn = piece.includesEmoji ? glyphs : glyphs.filter { !$0.glyph.isColored }
        return drawn.map { Node(.glyph($0.glyph), at: $0.origin - piece.origin) }
    }

    private static func node(for prop: Prop, start: Double) -> Node {
        var node = Node(.shape(prop.shape))
        for motion in prop.motions.reversed() {
            node = Node(.group([node]))
            node.apply(motion, start: start)
        }
        node.position = prop.position
        return node
    }
}

extension Node {
    /// - Parameter start: When the motion's phase starts.
    fileprivate mutating func apply(_ motion: Motion, start: Double) {
        opacity = motion.stillOpacity
        reducedMotionOpacity = motion.reducedMotionOpacity
        timeline = motion.timeline
        if !timeline.channels.isEmpty { timeline.delay += start }
    }
}

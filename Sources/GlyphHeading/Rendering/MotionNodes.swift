import GlyphEffects
import GlyphGraphics
import GlyphScene
import GlyphTypeset

/// Turns clusters of a row into nodes that move as its phases say. It is the only place where text becomes nodes.
///
/// Each unit of the outermost phase becomes a node. The units of the next nest inside those, cut to fit where the two
/// split the text differently, and so on inward.
struct MotionNodes {
    /// How some clusters are to be drawn.
    private struct Context {
        let glyphs: GlyphNodes
        /// How far the ink reaches beyond the glyphs, in px.
        let reach: Double
        /// The index of the next phase that moves them.
        var phase = 0
        /// Where the origin of their parent node is, in the layout's coordinates.
        var origin = Point.zero
        /// The changes of colour of the units around them.
        var tints: [Timeline] = []
        var isTraced = false
        var isBlurred = false
    }

    /// What a phase does with one cluster.
    private enum Treatment {
        case passesThrough
        case hidden
        case moved(unit: Int)
    }

    /// A unit of a phase, by its index, and those of its clusters that are to be drawn.
    private struct Cut {
        let unit: Int
        let range: TextRange
    }

    private let row: MotionPlan.Row
    /// By phase, text and cluster.
    private let treatments: [[[Treatment]]]

    init(_ row: MotionPlan.Row) {
        self.row = row
        treatments = row.phases.map { phase in
            var table = row.layouts.map { [Treatment](repeating: .passesThrough, count: $0.clusters.count) }
            for range in phase.governed {
                for cluster in range.clusters { table[range.text][cluster] = .hidden }
            }
            for (index, unit) in phase.units.enumerated() {
                for cluster in unit.clusters { table[unit.text][cluster] = .moved(unit: index) }
            }
            return table
        }
    }

    /// In the coordinates of the row's layouts.
    ///
    /// - Parameter reach: How far an outline reaches beyond the glyphs. A window is made that much larger.
    func nodes(of ranges: [TextRange], in ink: Ink, reach: Double = 0) -> [Node] {
        nodes(of: ranges, in: Context(glyphs: GlyphNodes(ink), reach: reach)).masked(
            by: row.window?.outset(by: reach))
    }

    /// In the coordinates of the row's layouts.
    ///
    /// - Parameter isRing: Whether to cut the shape's inside out, so that only an outline shows.
    static func node(for prop: Prop, isRing: Bool = false) -> Node {
        var node = Node(.shape(prop.shape))
        if isRing { node = [node].cutOut()[0] }
        node.position = prop.position
        for carrier in prop.carriers.reversed() where !carrier.motion.isIdle {
            node.position = node.position - carrier.pivot
            node = Node(.group([node]), at: carrier.pivot)
            node.apply(carrier.motion)
        }
        return node
    }

    private func nodes(of ranges: [TextRange], in context: Context) -> [Node] {
        guard context.phase < row.phases.count else {
            return ranges.flatMap { glyphNodes(of: $0, in: context) }
        }
        var inner = context
        inner.phase += 1
        var result: [Node] = []
        var cuts: [Cut] = []
        for range in ranges {
            let treatments = treatments[context.phase][range.text]
            var rest = range.clusters
            while let first = rest.first {
                var run = first..<first + 1
                switch treatments[first] {
                case .hidden:
                    break
                case .moved(let unit):
                    run = row.phases[context.phase].units[unit].clusters.clamped(to: rest)
                    cuts.append(Cut(unit: unit, range: TextRange(text: range.text, clusters: run)))
                case .passesThrough:
                    run = rest.prefix { if case .passesThrough = treatments[$0] { true } else { false } }
                    let unmoved = nodes(of: [TextRange(text: range.text, clusters: run)], in: inner)
                    guard !unmoved.isEmpty else { break }
                    result += nodes(for: cuts, in: context) + unmoved
                    cuts = []
                }
                rest = run.upperBound..<rest.upperBound
            }
        }
        return result + nodes(for: cuts, in: context)
    }

    /// In the order of their phase. Neighbours that show through one window share its mask.
    private func nodes(for cuts: [Cut], in context: Context) -> [Node] {
        let units = row.phases[context.phase].units
        let ordered = cuts.sorted { $0.unit < $1.unit }
        return ordered.runs { units[$0.unit].window }.flatMap { window, cuts in
            let moved = cuts.compactMap { node(for: units[$0.unit], drawing: $0.range, in: context) }
            return moved.masked(
                by: window?.offset(by: .zero - context.origin).outset(by: context.reach))
        }
    }

    /// `nil` if there is nothing to draw.
    private func node(for unit: UnitMotion, drawing range: TextRange, in context: Context) -> Node? {
        var inner = context
        inner.phase += 1
        inner.origin = unit.pivot
        var motion = unit.motion
        // A colour is changed on the glyphs themselves, where their paint is known.
        if let index = motion.timeline.channels.firstIndex(where: { $0.property == .color }) {
            inner.tints.append(
                Timeline(delay: motion.timeline.delay, [motion.timeline.channels.remove(at: index)]))
        }
        var layers = unit.layers
        // Copies of copies would multiply the glyphs, and be too faint to see.
        if context.isBlurred || context.isTraced, layers.contains(where: \.isPlain) {
            layers = layers.filter(\.isPlain)
        }
        let children =
            layers.isEmpty
            ? nodes(of: [range], in: inner)
            : layers.compactMap { layerNode(for: $0, drawing: range, in: inner) }
        guard !children.isEmpty else { return nil }
        var node = Node(.group(children), at: unit.pivot - context.origin)
        node.apply(motion)
        return node
    }

    /// `nil` if there is nothing to draw.
    private func layerNode(for layer: Layer, drawing range: TextRange, in context: Context) -> Node? {
        var node = Node(.group([]))
        var inner = context
        switch layer.look {
        case .plain:
            break
        case .blurred(let sigma):
            guard context.glyphs.ink.drawsBlurs else { return nil }
            node.blur = sigma
            inner.isBlurred = true
        case .traced(let pen):
            node.pen = pen
            inner.isTraced = true
        }
        let children = nodes(of: [range], in: inner)
        guard !children.isEmpty else { return nil }
        node.content = .group(children)
        node.apply(layer.motion)
        return node
    }

    private func glyphNodes(of range: TextRange, in context: Context) -> [Node] {
        var glyphs = row.layouts[range.text].clusters[range.clusters].flatMap(\.glyphs)
        for index in glyphs.indices { glyphs[index].origin = glyphs[index].origin - context.origin }
        guard !context.isTraced else { return context.glyphs.nodes(tracing: glyphs) }
        return context.glyphs.nodes(for: glyphs, tintedBy: context.tints, isBlurred: context.isBlurred)
    }
}

extension Layer {
    fileprivate var isPlain: Bool {
        if case .plain = look { true } else { false }
    }
}

extension Motion {
    fileprivate var isIdle: Bool {
        timeline.channels.isEmpty && stillOpacity == 1 && reducedMotionOpacity == nil
    }
}

extension Node {
    mutating func apply(_ motion: Motion) {
        opacity = motion.stillOpacity
        reducedMotionOpacity = motion.reducedMotionOpacity
        timeline = motion.timeline
    }
}

extension [Node] {
    /// The nodes, shown only within a window if there is one.
    func masked(by window: Rect?) -> [Node] {
        guard let window, !isEmpty else { return self }
        var node = Node(.group(self))
        node.mask = Mask(Outline(window))
        return [node]
    }
}

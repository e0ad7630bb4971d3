import GlyphEffects
import GlyphGraphics
import GlyphScene
import GlyphTypeset

/// Turns clusters of a row into nodes that move as its phases say.
///
/// Each unit of the outermost phase becomes a node. The units of the next nest inside those, cut to fit where the two
/// split the text differently, and so on inward.
struct MotionNodes {
    /// A unit of a phase, by its index, and those of its clusters that are to be drawn.
    private struct Cut {
        let unit: Int
        let range: TextRange
    }

    private let row: MotionPlan.Row
    private let leaves: LeafNodes
    /// `nil` if the row is straight.
    private let arcMotions: ArcMotions?
    private let table: PhaseTable

    init(_ staged: StagedRow) {
        let row = staged.plan
        self.row = row
        leaves = LeafNodes(staged)
        arcMotions = staged.arc.map(ArcMotions.init)
        table = PhaseTable(row)
    }

    /// In the coordinates of the row's layouts.
    ///
    /// - Parameter reach: How far an outline reaches beyond the glyphs. A window is made that much larger.
    func nodes(of ranges: [TextRange], in ink: Ink, reach: Double = 0) -> [Node] {
        let context = DrawingContext(glyphs: GlyphNodes(ink), reach: reach)
        let baselines = row.layouts.flatMap(\.lines).map(\.baseline)
        return nodes(of: ranges, in: context).masked(
            by: row.window.map { outline(of: $0.outset(by: reach), onLinesAt: baselines, in: context) })
    }

    private func nodes(of ranges: [TextRange], in context: DrawingContext) -> [Node] {
        guard context.phase < row.phases.count else {
            return ranges.flatMap { leaves.nodes(of: $0, in: context) }
        }
        var inner = context
        inner.phase += 1
        var result: [Node] = []
        var cuts: [Cut] = []
        for (treatment, run) in ranges.flatMap({ table.runs(of: $0, inPhase: context.phase) }) {
            switch treatment {
            case .hidden:
                break
            case .moved(let unit):
                cuts.append(Cut(unit: unit, range: run))
            case .passesThrough:
                let unmoved = nodes(of: [run], in: inner)
                guard !unmoved.isEmpty else { break }
                result += nodes(for: cuts, in: context) + unmoved
                cuts = []
            }
        }
        return result + nodes(for: cuts, in: context)
    }

    /// In the order of their phase. Neighbours that show through one window share its mask.
    private func nodes(for cuts: [Cut], in context: DrawingContext) -> [Node] {
        let phase = row.phases[context.phase]
        let ordered = cuts.sorted { $0.unit < $1.unit }
        return ordered.runs { phase.units[$0.unit].window }.flatMap { window, cuts in
            let moved = cuts.flatMap { nodes(for: phase.units[$0.unit], drawing: $0.range, in: context) }
            guard let window else { return moved }
            let baselines = baselines(of: phase.units[cuts[cuts.startIndex].unit])
            let edge = outline(of: window.outset(by: context.reach), onLinesAt: baselines, in: context)
            return moved.masked(by: edge, openness: phase.openness, reach: context.reach)
        }
    }

    private func nodes(for unit: UnitMotion, drawing range: TextRange, in context: DrawingContext) -> [Node] {
        var inner = context
        inner.phase += 1
        inner.alterations += unit.alterations.map { ($0, unit.pivot) }
        var motion = unit.motion
        // A colour is changed on the glyphs themselves, where their paint is known.
        if let index = motion.timeline.channels.firstIndex(where: { $0.property == .color }) {
            inner.tints.append(
                Timeline(delay: motion.timeline.delay, [motion.timeline.channels.remove(at: index)]))
        }
        let mounts = mounts(for: motion, of: unit, entering: &inner)

        var layers = unit.layers
        // Copies of copies would multiply the glyphs, and be too faint to see.
        if context.isBlurred || context.isTraced, layers.contains(where: \.isPlain) {
            layers = layers.filter(\.isPlain)
        }
        let children =
            layers.isEmpty
            ? nodes(of: [range], in: inner)
            : layers.flatMap { nodes(for: $0, of: unit, drawing: range, in: inner) }
        return children.isEmpty ? [] : mounts.holding(children, within: context.placement)
    }

    private func nodes(
        for layer: Layer, of unit: UnitMotion, drawing range: TextRange, in context: DrawingContext
    ) -> [Node] {
        var inner = context
        guard var copy = inner.enter(layer.look) else { return [] }
        let mounts = mounts(for: layer.motion, of: unit, entering: &inner)
        let crop = layer.crop.map { outline(of: $0, onLinesAt: baselines(of: unit), in: inner) }
        let children = nodes(of: [range], in: inner).masked(by: crop)
        guard !children.isEmpty else { return [] }
        copy.content = .group(children)
        copy.isStandIn = crop != nil
        guard arcMotions == nil else { return mounts.holding([copy], within: context.placement) }
        // On a straight line, a layer's coordinates are those of its unit.
        copy.apply(layer.motion)
        return [copy]
    }

    /// The nodes that play a motion of a unit. The context is moved into the innermost.
    private func mounts(for motion: Motion, of unit: UnitMotion, entering context: inout DrawingContext)
        -> [Mount]
    {
        guard let arcMotions else {
            context.placement = Placement(origin: unit.pivot)
            return [Mount(placement: context.placement, motion: motion)]
        }
        let clusters = row.layouts[unit.text].clusters[unit.clusters]
        let subject = ArcMotions.Subject(
            box: clusters.union(of: \.box), baseline: baselines(of: unit)[0], isBent: clusters.count > 1)
        let (mounts, lift) = arcMotions.mounts(for: motion, about: unit.pivot, of: subject)
        if let lift { context.lifts.append(lift) }
        if let innermost = mounts.last { context.placement = innermost.placement }
        return mounts
    }

    /// Those of its first line and its last.
    private func baselines(of unit: UnitMotion) -> [Double] {
        let clusters = row.layouts[unit.text].clusters
        return [clusters[unit.clusters.lowerBound].baseline, clusters[unit.clusters.upperBound - 1].baseline]
    }

    /// A rectangle of the layout, in the context's coordinates. On an arc it is bent as far as any of its lines.
    private func outline(of rect: Rect, onLinesAt baselines: [Double], in context: DrawingContext) -> Outline
    {
        guard let arc = arcMotions?.arc else {
            return Outline(rect.offset(by: .zero - context.placement.origin))
        }
        let tightest = baselines.min { abs(arc.radius(ofLineAt: $0)) < abs(arc.radius(ofLineAt: $1)) } ?? 0
        // A letter stays straight, so its corners stand out a little from the bent shape of its box.
        let bulge = rect.height * rect.height / abs(arc.radius(ofLineAt: tightest)) / 6
        var roomy = rect
        roomy.minX -= bulge
        roomy.maxX += bulge
        return context.placement.local(arc.bent(Outline(roomy), onLineAt: tightest))
    }
}

extension Layer {
    fileprivate var isPlain: Bool {
        if case .plain = look { true } else { false }
    }
}

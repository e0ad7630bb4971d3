import GlyphGraphics
import GlyphMotion
import GlyphScene
import GlyphSupport
import GlyphTypeset

extension Choreography {
    func perform(on stage: EffectContext) throws(Diagnostic) -> EffectOutput {
        try Quantity.time.check(stagger, for: "stagger")
        try Quantity.time.check(pause, for: "pause")
        let units = units(of: stage.layout)
        let turns = turns(count: units.count)
        let inked = units.indices.filter { !units[$0].glyphs.isEmpty }
        let trackSets = try inked.enumerated().map { count, index throws(Diagnostic) in
            let offset = units[index].box.center.x - stage.layout.lines[units[index].line].box.center.x
            return try checked(
                tracks(
                    Place(
                        fontSize: stage.size, offset: offset, side: count % 2 == 0 ? 1 : -1,
                        random: noise(index) * 2 - 1, width: units[index].box.width,
                        height: units[index].box.height)))
        }
        let length = max(trackSets.flatMap(\.values).map(\.duration).max() ?? 0, 0.001)
        let advice = "shorten the tracks, the stagger or the pause"
        let (cycles, period) =
            kind == .cycle
            ? try stage.cycles(of: length, advice: advice)
            : (1, try stage.period((turns.max() ?? 0) * stagger + length + pause, advice: advice))

        // Units with equal tracks share one figure, and so their clips.
        var figures: [[Aspect: Track]: UnitClips] = [:]
        var nodes: [Node] = []
        for (index, tracks) in zip(inked, trackSets) {
            func fit(_ curve: Curve) -> Curve {
                kind == .cycle
                    ? curve.extended(to: length).stretched(to: period / cycles)
                    : curve.extended(to: kind == .loop ? period : 0.001)
            }
            let figure =
                if let known = figures[tracks] { known } else {
                    try UnitClips(tracks, of: self, size: stage.size, fit: fit)
                }
            figures[tracks] = figure
            let delay = turns[index] * stagger
            nodes.append(
                node(for: units[index], figure) { clips, node in
                    switch kind {
                    case .entrance: stage.entering(clips, after: delay, period: period)
                    case .loop: Timeline(delay: delay, clips.map { Channel($0, count: stage.rounds) })
                    case .cycle:
                        Self.cycling(clips, of: node, phase: -delay / length, cycles: cycles, on: stage)
                    }
                })
        }
        return EffectOutput(nodes: nodes, period: period)
    }

    private func checked(_ tracks: [Aspect: Track]) throws(Diagnostic) -> [Aspect: Track] {
        for aspect in Aspect.allCases
        where tracks[aspect]?.isSound(valueLimit: aspect.limit) == false {
            throw Diagnostic(
                "the \(aspect.rawValue) track has a value, a time or a spring that is out of range",
                hint: "check its numbers and the parameters")
        }
        return tracks
    }

    private func units(of layout: TextLayout) -> [Cluster] {
        guard unit == .block else { return layout.clusters }
        let clusters = layout.clusters.filter { !$0.hangs }
        guard var whole = clusters.first else { return [] }
        for cluster in clusters.dropFirst() { whole.absorb(cluster) }
        whole.baseline = layout.lines.last?.baseline ?? 0
        return [whole]
    }

    /// For each unit, how many staggers it waits.
    private func turns(count: Int) -> [Double] {
        switch order {
        case .forward: return (0..<count).map(Double.init)
        case .backward: return (0..<count).reversed().map(Double.init)
        case .center: return (0..<count).map { abs(Double($0) - Double(count - 1) / 2).rounded(.down) }
        case .random:
            let shuffled = (0..<count).map { (noise(-1 - $0), $0) }.sorted(by: <)
            return shuffled.enumerated().sorted { $0.element.1 < $1.element.1 }.map { Double($0.offset) }
        }
    }

    /// A number in 0…1 that depends only on `index` and the seed.
    private func noise(_ index: Int) -> Double {
        var bits =
            UInt64(truncatingIfNeeded: index) &+ UInt64(truncatingIfNeeded: seed) &* 0x9E37_79B9_7F4A_7C15
        for _ in 0..<3 { bits = (bits ^ bits >> 31) &* 0xD6E8_FEB8_6659_FD93 }
        return Double(bits >> 11) / Double(1 << 53)
    }

    private func node(for unit: Cluster, _ figure: UnitClips, timeline: ([Clip], Node) -> Timeline) -> Node {
        let box = unit.box
        let point =
            switch anchor {
            case .center: box.center
            case .baseline: Point(box.center.x, unit.baseline)
            case .top: Point(box.center.x, box.minY)
            case .bottom: Point(box.center.x, box.maxY)
            case .left: unit.origin
            case .right: Point(box.maxX, unit.baseline)
            }
        var node = Node(unit.glyphs, anchoredAt: point)
        node.timeline = timeline(figure.clips, node)
        guard figure.layers.count > 1 else { return node }
        let layers = figure.layers.map { layer in
            // An emoji keeps its own colours.
            var copy = Node(
                Node(unit.glyphs.filter { layer.tint == nil || !$0.glyph.isColored }, anchoredAt: point)
                    .content)
            (copy.opacity, copy.blur) = (layer.opacity, layer.blur)
            copy.fill = layer.tint.map { Fill(Paint(.solid(.rgba($0))), across: box) }
            copy.timeline = timeline(layer.clips, copy)
            return copy
        }
        node.content = .group(layers.filter { !$0.children.isEmpty })
        return node
    }

    private static func cycling(
        _ clips: [Clip], of node: Node, phase: Double, cycles: Double, on stage: EffectContext
    ) -> Timeline {
        let timelines = clips.map { clip in
            // A colour has no rest to ease from; its layer's opacity does the easing.
            let rest = clip.property == .color ? clip.curve.value(at: 0) : node.stillValue(of: clip.property)
            return Oscillation(clip, rest: rest, cycles: cycles, on: stage).timeline(from: phase)
        }
        return Timeline(delay: timelines.first?.delay ?? 0, timelines.flatMap(\.channels))
    }
}

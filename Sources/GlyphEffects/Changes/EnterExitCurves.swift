import GlyphGraphics
import GlyphMotion
import GlyphScene
import GlyphTypeset

extension Parameter {
    static let hold = Parameter("hold", .time, default: 1.5, help: "How long each text stays.")
}

/// How one layer of a glyph comes and goes in a change. Each curve starts as the change does.
///
/// A property with no curve stays at rest, and with no curve for opacity the glyph comes or goes at once.
struct EnterExitCurves {
    var arriving: [Property: Curve] = [:]
    var leaving: [Property: Curve] = [:]
    /// Whether the layer shows while its text stands finished.
    var stays = true

    func delayed(arriving first: Double, leaving second: Double) -> EnterExitCurves {
        EnterExitCurves(
            arriving: arriving.mapValues { $0.delayed(by: first) },
            leaving: leaving.mapValues { $0.delayed(by: second) }, stays: stays)
    }
}

extension Schedule {
    /// When two nodes draw one glyph in turn, the first stays this much longer, so that rounding leaves no gap.
    private static let overlap = 0.002

    func channels(for passage: EnterExitCurves, ofStep index: Int) -> [Channel] {
        let shown = Vector(passage.stays ? 1 : 0)
        return [(Property.translation, Vector.zero), (.scale, Vector(1, 1)), (.opacity, shown)].compactMap {
            property, rest in
            guard
                property == .opacity || passage.arriving[property] != nil || passage.leaving[property] != nil
            else { return nil }
            return channel(
                property, ofStep: index, arriving: passage.arriving[property] ?? Curve(rest, for: 0),
                present: rest,
                leaving: passage.leaving[property] ?? Curve(rest, for: Self.overlap),
                absent: property == .opacity ? .zero : rest)
        }
    }

    /// One layer of a cluster, with clips of its own.
    func node(for cluster: Cluster, ofStep index: Int, _ passage: EnterExitCurves) -> Node {
        var node = Node(cluster, about: cluster.box.center, Timeline(channels(for: passage, ofStep: index)))
        (node.opacity, node.swaps) = (
            passage.stays && index == 0 ? 1 : 0, passage.stays ? swaps(ofStep: index) : nil
        )
        return node
    }

    func layout(_ distance: Int, from index: Int) -> TextLayout {
        steps[(index + distance + steps.count) % steps.count].layout
    }

    /// Nodes in which a cluster moves only if the text before or after has not the same in its place.
    ///
    /// - Parameter layers: Gives a cluster's layers from its step, its layout and its turns among those that change.
    func nodesKeepingUnchanged(layers: (Int, TextLayout, (arriving: Int, leaving: Int)) -> [EnterExitCurves])
        -> [Node]
    {
        let places = steps.map { Set($0.layout.clusters.map(Placement.init)) }
        let permanent = places.dropFirst().reduce(places[0]) { $0.intersection($1) }
        return steps.enumerated().flatMap { index, step in
            var turns = (arriving: 0, leaving: 0)
            return step.layout.clusters.filter { !$0.glyphs.isEmpty }.flatMap { cluster -> [Node] in
                let place = Placement(cluster)
                guard !permanent.contains(place) else { return index == 0 ? [Node(cluster.glyphs)] : [] }
                let wasThere = places[(index + steps.count - 1) % steps.count].contains(place)
                let staysThere = places[(index + 1) % steps.count].contains(place)
                defer { turns = (turns.arriving + (wasThere ? 0 : 1), turns.leaving + (staysThere ? 0 : 1)) }
                return layers(index, step.layout, turns).map { layer in
                    node(
                        for: cluster, ofStep: index,
                        EnterExitCurves(
                            arriving: wasThere ? [:] : layer.arriving,
                            leaving: staysThere ? [:] : layer.leaving, stays: layer.stays))
                }
            }
        }
    }

    /// What a cluster looks like and where it is, to a twentieth of a px.
    private struct Placement: Hashable {
        let glyphs: [Glyph]
        let origin: Point

        init(_ cluster: Cluster) {
            (glyphs, origin) = (
                cluster.glyphs.map(\.glyph),
                Point((cluster.origin.x * 20).rounded(), (cluster.origin.y * 20).rounded())
            )
        }
    }
}

import GlyphGraphics
import GlyphMotion
import GlyphSupport

/// Turns glyphs that change their shape into copies of fixed shapes, of which one shows at a time.
///
/// It is for drawings that cannot move along a font's axes. Only CSS can, and only on text.
package struct SteppedVariations {
    /// A place on the axes, counted in steps from the text's own.
    private typealias Level = [Int]

    private struct ShapeKey: Hashable {
        let glyph: Glyph
        let place: [Double]
    }

    private struct ClipKey: Hashable {
        let clip: Clip
        let stepSizes: [Double]
    }

    private struct PresenceKey: Hashable {
        let clip: ClipKey
        let level: Level
    }

    private var shapes: [ShapeKey: Glyph] = [:]
    private var levels: [ClipKey: Levels<Level>] = [:]
    private var presences: [PresenceKey: Clip] = [:]
    private var stepSizesByGrid: [MasterGrid: [Double]] = [:]

    /// How far a point of a glyph may move in one step, in em.
    private static let longestStep = 0.012
    private static let mostStepsOnAxis = 24.0
    /// A copy stays this many seconds after the next has come, so that rounding leaves no gap.
    private static let overlap = 0.002

    package static func applied(to scene: Scene) -> Scene {
        var stepping = SteppedVariations()
        stepping.measureGlyphs(in: scene.root)
        guard !stepping.stepSizesByGrid.isEmpty else { return scene }
        var stepped = scene
        stepped.root = stepping.stepped(scene.root)
        return stepped
    }

    /// Glyphs of one grid take the same steps, so that they can share their clips.
    private mutating func measureGlyphs(in node: Node) {
        for subnode in node.subnodes { measureGlyphs(in: subnode) }
        guard case .glyph(let glyph) = node.content, let variation = glyph.variation else { return }
        let own = variation.grid.knots.indices.map { axis in
            Self.stepSize(onAxis: axis, of: variation, fontSize: glyph.metrics.size)
        }
        stepSizesByGrid[variation.grid] = zip(own, stepSizesByGrid[variation.grid] ?? own).map(min)
    }

    private static func stepSize(onAxis axis: Int, of variation: GlyphVariation, fontSize: Double) -> Double {
        let knots = variation.grid.knots[axis]
        let ends = [knots[0], knots[knots.count - 1]]
        let shapes = ends.map { end in
            variation.outline(at: variation.grid.knots.indices.map { $0 == axis ? end : 0 }).points
        }
        let farthestMove = zip(shapes[0], shapes[1]).map { ($1 - $0).length }.max() ?? 0
        let count = (farthestMove / fontSize / longestStep).rounded(.up).clamped(to: 1...mostStepsOnAxis)
        return max((ends[1] - ends[0]) / count, .leastNormalMagnitude)
    }

    private mutating func stepped(_ node: Node) -> Node {
        var result = node
        if let mask = node.mask { result.mask = Mask(stepped(mask.node), isInverted: mask.isInverted) }
        if let channel = node.timeline.channels.first(where: { $0.property == .variation }) {
            let glyphs = node.children.isEmpty ? [Node(node.content)] : node.children
            result.content = .group(copies(of: glyphs, following: channel, delay: node.timeline.delay))
            result.timeline.channels.removeAll { $0.property == .variation }
        } else if !node.children.isEmpty {
            result.content = .group(node.children.map { stepped($0) })
        }
        return result
    }

    /// - Parameter glyphs: The nodes of glyphs that have one grid.
    private mutating func copies(of glyphs: [Node], following channel: Channel, delay: Double) -> [Node] {
        guard let grid = glyphs.lazy.compactMap(\.variation).first?.grid,
            let stepSizes = stepSizesByGrid[grid]
        else { return glyphs }
        let rest = stepSizes.map { _ in 0 }
        let reached = channel.cues.flatMap { levels(of: ClipKey(clip: $0.clip, stepSizes: stepSizes)).all }
        return ([rest] + reached).uniqued { $0 }.map { level in
            let place = zip(level, stepSizes).map { Double($0) * $1 }
            var copy = Node(.group(glyphs.map { fixed($0, at: place) }))
            let presence = channel.replacingClips { clip in
                self.presence(of: level, in: ClipKey(clip: clip, stepSizes: stepSizes))
            }
            copy.timeline = Timeline(delay: delay, [presence])
            copy.isStandIn = level != rest
            copy.opacity = level == rest ? 1 : 0
            return copy
        }
    }

    private mutating func levels(of key: ClipKey) -> Levels<Level> {
        if let known = levels[key] { return known }
        let found = Levels(of: key.clip.curve) { value in
            zip(value.components, key.stepSizes).map { place, size in
                Int((place / size).clamped(to: -Self.mostStepsOnAxis...Self.mostStepsOnAxis).rounded())
            }
        }
        levels[key] = found
        return found
    }

    private mutating func presence(of level: Level, in clip: ClipKey) -> Clip {
        let key = PresenceKey(clip: clip, level: level)
        if let known = presences[key] { return known }
        let presence = Clip(.opacity, levels(of: clip).presence(of: level, lingering: Self.overlap))
        presences[key] = presence
        return presence
    }

    private mutating func fixed(_ node: Node, at place: [Double]) -> Node {
        guard case .glyph(let glyph) = node.content, let variation = glyph.variation else { return node }
        let key = ShapeKey(glyph: glyph, place: place)
        let shape = shapes[key] ?? glyph.reshaped(to: variation.outline(at: place))
        shapes[key] = shape
        var result = node
        result.content = .glyph(shape)
        return result
    }
}

extension Node {
    fileprivate var variation: GlyphVariation? {
        if case .glyph(let glyph) = content { glyph.variation } else { nil }
    }
}

import GlyphGraphics
import GlyphMotion
import GlyphPlatform

/// What must be known of a whole scene before any of it is written.
package struct SceneAnalysis {
    /// How exactly one clip must be fitted, given all the nodes that play it.
    struct FitTolerance {
        /// The error allowed, in px or in opacity.
        var tolerance = Double.infinity
        /// The px by which a change of 1 in each component moves the farthest corner.
        var weights = Vector.zero
    }

    /// Distinct glyphs, in order of first use.
    package private(set) var glyphs: [Glyph] = []
    private(set) var demands: [Clip: FitTolerance] = [:]
    /// For each σ, all that a blur of it covers, in the blurred nodes' own coordinates.
    package private(set) var blurRegions: [Double: Rect] = [:]
    /// The most by which anything is ever scaled.
    package private(set) var magnification = 1.0
    package private(set) var movingGlyphCount = 0
    package private(set) var hasDelays = false
    /// Whether some delay is not a whole number of milliseconds.
    package private(set) var hasFineDelays = false
    package private(set) var hasSwaps = false
    /// When the last motion ends; it may be infinite.
    package private(set) var end = 0.0
    /// Whether something ends other than as it is in the still heading.
    package private(set) var endsChanged = false
    private var seen = Set<Glyph>()

    /// Of the 0.25 px that a corner may be off at 34 px, what is left after rounding places and delays.
    private static let tolerance = 0.2
    /// Of the 0.02 that opacity may be off, likewise.
    private static let opacityTolerance = 0.017

    /// What lies on the way from the root to a node, or from a node down to its glyphs.
    private struct Path {
        var transforms = 0
        var fades = 0
        var scale = 1.0
        var isBlurred = false
        var border = 0.0
    }

    package init(_ scene: Scene) { _ = visit(scene.root, outer: Path()) }

    /// Returns the node's em boxes over its whole motion, its smallest font size, and its deepest path.
    private mutating func visit(_ node: Node, outer: Path) -> (reach: Rect, size: Double, inner: Path) {
        let channels = node.timeline.channels
        var path = outer
        path.transforms += channels.count(where: \.property.isGeometric)
        path.fades += channels.count { $0.property == .opacity }
        path.border = max(outer.border, node.fill?.border?.width ?? 0)
        path.scale = channels.reduce(outer.scale) { $0 * $1.magnification }
        path.isBlurred = outer.isBlurred || node.blur > 0
        magnification = max(magnification, path.scale)
        note(node, border: path.border)

        var (reach, size, deepest) = (Rect.null, Double.infinity, path)
        if case .glyph(let glyph) = node.content {
            if seen.insert(glyph).inserted { glyphs.append(glyph) }
            if path.transforms + path.fades > 0, !path.isBlurred { movingGlyphCount += 1 }
            let metrics = glyph.metrics
            size = metrics.size
            reach = Rect(
                minX: 0, minY: -max(metrics.ascent, size), maxX: max(glyph.advance, size),
                maxY: metrics.descent
            )
            .union(glyph.bounds)
        }
        for child in node.children {
            let result = visit(child, outer: path)
            (reach, size) = (reach.union(result.reach), min(size, result.size))
            deepest.transforms = max(deepest.transforms, result.inner.transforms)
            deepest.fades = max(deepest.fades, result.inner.fades)
        }
        // Errors add up along a path, so its channels share the tolerance.
        var scale = path.scale
        for channel in channels.reversed() + (node.swaps.map { [$0] } ?? []) {
            scale /= channel.magnification
            let tolerance =
                channel.property.isGeometric
                ? Self.tolerance * max(1, size.isFinite ? size / 34 : 1) / Double(deepest.transforms)
                : Self.opacityTolerance / Double(max(deepest.fades, 1))
            for cue in channel.cues {
                var demand = demands[cue.clip] ?? FitTolerance()
                demand.tolerance = min(demand.tolerance, tolerance)
                demand.weights = demand.weights.merged(
                    with: Self.weights(of: cue.clip, reach: reach, scale: scale), max)
                demands[cue.clip] = demand
            }
            reach = channel.cues.union { $0.clip.sweep(reach) }.union(reach)
        }
        return (reach.offset(by: node.position), size, deepest)
    }

    private mutating func note(_ node: Node, border: Double) {
        if node.blur > 0 {
            blurRegions[node.blur] = node.contentBounds.outset(by: border).union(
                blurRegions[node.blur] ?? .null)
        }
        hasDelays = hasDelays || node.timeline.delay != 0
        hasFineDelays =
            hasFineDelays || abs(node.timeline.delay - node.timeline.delay.rounded(places: 3)) > 1e-6
        hasSwaps = hasSwaps || node.swaps != nil
        for channel in node.timeline.channels {
            end = max(end, node.timeline.delay + channel.cues[channel.cues.count - 1].end)
            endsChanged = endsChanged || node.differsFromStill(channel.closingValue, in: channel)
        }
    }

    private static func weights(of clip: Clip, reach: Rect, scale: Double) -> Vector {
        let far =
            reach.isNull
            ? Point(1, 1) : Point(max(-reach.minX, reach.maxX, 1), max(-reach.minY, reach.maxY, 1))
        switch clip.property {
        case .translation: return Vector(scale, scale)
        case .scale: return Vector(far.x, far.y) * scale
        case .rotation: return Vector(far.length * .pi / 180 * scale)
        case .skew:
            let steepest = cos(min(max(-clip.range.lower.x, clip.range.upper.x), 85) * .pi / 180)
            return Vector(far.y * .pi / 180 / (steepest * steepest) * scale)
        case .opacity: return Vector(1)
        // Against the tolerance of opacity: about four levels of 255, and a third of a px.
        case .color: return Vector(1, 1, 1) * (1.0 / 255)
        case .dashOffset: return Vector(0.05 * scale)
        }
    }
}

extension Node {
    /// Whether `value` must be held outside the channel's active time, as the still pose would look different.
    package func differsFromStill(_ value: Vector?, in channel: Channel) -> Bool {
        // A node whose colour changes has its first colour as its fill, and is hidden once it has played.
        channel.property != .color
            && value.map { ($0 - stillValue(of: channel.property)).length > 1e-6 } ?? false
    }
}

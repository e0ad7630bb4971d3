import GlyphGraphics
import GlyphMotion

/// Shares the error that a browser may show among the clips of a scene.
///
/// The errors of nested channels add up, so each gets an equal share of the budget on the longest path through it.
struct ToleranceBudget {
    /// The channels from the root down to some node.
    private struct Nesting {
        var transformCount = 0
        var fadeCount = 0
        var magnification = 1.0
    }

    /// What a node's channels must know of all that is within it.
    private struct Subtree {
        /// What the content covers over its whole motion, with glyphs counted by their em boxes.
        var extent = Rect.null
        var smallestFontSize: Double?
        /// The most transforms, and the most fades, on any path from the root through the node.
        var transformCount: Int
        var fadeCount: Int
    }

    private(set) var tolerances: [Clip: FitTolerance] = [:]
    /// In the order of the scene.
    private(set) var clips: [Clip] = []

    /// A corner may be 0.25 px off at the reference size. This much is left after places and delays are rounded.
    private static let placeError = 0.2
    /// Opacity may be 0.02 off. This much is left after rounding.
    private static let opacityError = 0.017

    init(_ scene: Scene) { _ = visit(scene.root, within: Nesting()) }

    private mutating func visit(_ node: Node, within outer: Nesting) -> Subtree {
        let channels = node.timeline.channels
        var nesting = outer
        nesting.transformCount += channels.count(where: \.property.isTransform)
        nesting.fadeCount += channels.count(where: \.property.isFade)
        nesting.magnification = node.magnifying(outer.magnification)

        var subtree = Self.leaf(node.content, nesting: nesting)
        for subnode in node.subnodes {
            let inner = visit(subnode, within: nesting)
            subtree.extent = subtree.extent.union(inner.extent)
            if let innerSize = inner.smallestFontSize {
                subtree.smallestFontSize = min(subtree.smallestFontSize ?? innerSize, innerSize)
            }
            subtree.transformCount = max(subtree.transformCount, inner.transformCount)
            subtree.fadeCount = max(subtree.fadeCount, inner.fadeCount)
        }

        // From the innermost channel out, each moves all that those before it have swept.
        var magnification = nesting.magnification
        for channel in channels.reversed() {
            magnification /= channel.magnification
            require(channel, toMove: subtree, magnification: magnification)
            subtree.extent = channel.sweep(subtree.extent)
        }
        if let channel = node.reducedMotionOpacity {
            require(channel, toMove: subtree, magnification: magnification)
        }
        if let transform = node.stillTransform { subtree.extent = subtree.extent.applying(transform) }
        subtree.extent = subtree.extent.offset(by: node.position)
        return subtree
    }

    private static func leaf(_ content: Node.Content, nesting: Nesting) -> Subtree {
        var subtree = Subtree(transformCount: nesting.transformCount, fadeCount: nesting.fadeCount)
        switch content {
        case .glyph(let glyph):
            let metrics = glyph.metrics
            let emBox = Rect(
                minX: 0, minY: -max(metrics.ascent, metrics.size), maxX: max(glyph.advance, metrics.size),
                maxY: metrics.descent)
            subtree.extent = emBox.union(glyph.bounds)
            subtree.smallestFontSize = metrics.size
        case .shape(let shape):
            subtree.extent = shape.bounds
            subtree.smallestFontSize = shape.textSize
        case .image(let bitmap):
            subtree.extent = bitmap.frame
        case .group:
            break
        }
        return subtree
    }

    private mutating func require(_ channel: Channel, toMove subtree: Subtree, magnification: Double) {
        let maxError: Double
        if channel.property.isTransform {
            // Larger text may be further off, in proportion.
            let relativeSize = (subtree.smallestFontSize ?? referenceFontSize) / referenceFontSize
            maxError = Self.placeError * max(1, relativeSize) / Double(subtree.transformCount)
        } else {
            maxError = Self.opacityError / Double(max(subtree.fadeCount, 1))
        }
        let extent = subtree.extent.isNull ? Rect(.zero) : subtree.extent
        let farthestCorner = Point(max(-extent.minX, extent.maxX, 1), max(-extent.minY, extent.maxY, 1))
        for cue in channel.cues {
            let clip = cue.clip
            let subject = PropertyTraits.Subject(
                farthestCorner: farthestCorner, magnification: magnification, range: clip.range)
            let tolerance = FitTolerance(
                maxError: maxError, weights: clip.property.traits.fittingWeights(subject))
            if tolerances[clip] == nil { clips.append(clip) }
            tolerances[clip] = tolerances[clip]?.tightened(by: tolerance) ?? tolerance
        }
    }
}

/// How exactly one clip must be fitted, given all the nodes that play it.
struct FitTolerance {
    /// The error allowed, in px or in opacity.
    var maxError: Double
    /// How much an error of 1 in each component counts against ``maxError``.
    var weights: Vector

    /// The tolerance that meets both.
    func tightened(by other: FitTolerance) -> FitTolerance {
        FitTolerance(
            maxError: min(maxError, other.maxError), weights: weights.merged(with: other.weights, max))
    }
}

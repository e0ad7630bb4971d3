import GlyphGraphics

/// What must be known of a whole scene before any of it is written as keyframes.
package struct SceneAnalysis {
    /// What a node's ancestors do to it.
    private struct Ancestry {
        var magnification = 1.0
        var borderWidth = 0.0
        var isMoved = false
        /// The number of the nearest node that fades, counting all such nodes in order.
        var fader: Int?
        /// Whether the glyphs are further copies of others.
        var isCopy = false
    }

    /// Distinct glyphs, in order of first use.
    package private(set) var glyphs: [Glyph] = []
    package private(set) var images: Set<Bitmap> = []
    /// For each σ, all that a blur of it covers, in the blurred nodes' own coordinates.
    package private(set) var blurRegions: [Double: Rect] = [:]
    /// The most by which anything is ever enlarged.
    package private(set) var magnification = 1.0
    /// Blurred copies, stand-ins and outlines are not counted, and glyphs that only fade together count as one.
    package private(set) var movingGlyphCount = 0
    package private(set) var hasDelays = false
    /// Whether some delay is not a whole number of milliseconds.
    package private(set) var hasFineDelays = false
    package private(set) var changesUnderReducedMotion = false
    /// When the last motion ends; it may be infinite.
    package private(set) var end = 0.0
    /// Whether something ends other than as it is in the still heading.
    package private(set) var endsChanged = false

    let tolerances: [Clip: FitTolerance]
    /// In the order of the scene.
    let clips: [Clip]
    private var seenGlyphs = Set<Glyph>()
    private var faderCount = 0
    private var countedFaders = Set<Int>()

    package init(_ scene: Scene) {
        let budget = ToleranceBudget(scene)
        tolerances = budget.tolerances
        clips = budget.clips
        visit(scene.root, within: Ancestry())
    }

    private mutating func visit(_ node: Node, within outer: Ancestry) {
        let channels = node.timeline.channels
        var ancestry = outer
        ancestry.magnification = node.magnifying(outer.magnification)
        ancestry.borderWidth = max(outer.borderWidth, node.fill?.border?.width ?? 0)
        ancestry.isMoved = outer.isMoved || channels.contains(where: \.property.isTransform)
        if channels.contains(where: \.property.isFade) {
            faderCount += 1
            ancestry.fader = faderCount
        }
        ancestry.isCopy = outer.isCopy || node.blur > 0 || node.isStandIn

        magnification = max(magnification, ancestry.magnification)
        if node.blur > 0 {
            let region = node.contentBounds.outset(by: ancestry.borderWidth)
            blurRegions[node.blur] = region.union(blurRegions[node.blur] ?? .null)
        }
        noteTiming(of: node)
        switch node.content {
        case .glyph(let glyph):
            if seenGlyphs.insert(glyph).inserted { glyphs.append(glyph) }
            if !ancestry.isCopy, ancestry.borderWidth == 0 { countGlyph(within: ancestry) }
        case .image(let bitmap):
            images.insert(bitmap)
        case .shape, .group:
            break
        }
        for subnode in node.subnodes { visit(subnode, within: ancestry) }
    }

    private mutating func countGlyph(within ancestry: Ancestry) {
        if ancestry.isMoved {
            movingGlyphCount += 1
        } else if let fader = ancestry.fader, countedFaders.insert(fader).inserted {
            movingGlyphCount += 1
        }
    }

    private mutating func noteTiming(of node: Node) {
        let delay = node.timeline.delay
        if delay != 0 {
            hasDelays = true
            if abs(delay - delay.rounded(places: 3)) > 1e-6 { hasFineDelays = true }
        }
        if node.reducedMotionOpacity != nil { changesUnderReducedMotion = true }
        for channel in node.timeline.channels {
            end = max(end, delay + channel.end)
            if !endsChanged { endsChanged = node.differsFromStill(channel.closingValue, in: channel) }
        }
    }
}

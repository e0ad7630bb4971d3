import GlyphGraphics
import GlyphMotion
import GlyphMotionTree
import GlyphSupport
import GlyphTypeset

/// A choreography laid out on one text: for each unit its tracks, its turn and its mask. It knows nothing of rounds.
struct ChoreographyLayout {
    /// A unit that has ink, and what it is to do.
    struct PlacedUnit {
        let unit: TextUnit
        let tracks: UnitTracks
        let delay: Double
        let pivot: Point
        var window: Rect?
        fileprivate var wipe, shine: Sweep?
    }

    let choreography: Choreography
    private(set) var parts: [PlacedUnit] = []
    /// The delay of the last turn, even if that is a space's.
    let lastTurn: Double
    private(set) var warnings: [Diagnostic] = []
    private let context: EffectContext
    private let lightColor: RGBA?

    /// No clip may be shorter, even if its track only jumps.
    static let shortestClip = 0.001
    /// The width of a band of light, in em.
    private static let bandWidth = 3.0
    private static let usualBandColor = RGBA(hex: 0xFFFFFF, alpha: 0.75)

    init(_ choreography: Choreography, on text: SplitText, in context: EffectContext) throws(Diagnostic) {
        try choreography.checkSettings()
        self.choreography = choreography
        self.context = context
        lightColor = try choreography.light?.fixedColor()
        let units =
            choreography.unit == .block ? [text.layout.block(of: text.units)].compactMap { $0 } : text.units
        let order = UnitOrder(order: choreography.order, seed: choreography.seed)
        let delays = order.staggerCounts(for: units).map { $0 * choreography.stagger }
        lastTurn = delays.max() ?? 0

        let frames = choreography.mask == .none ? nil : MaskFrames(text.layout, fontSize: context.fontSize)
        let inkedCount = units.count(where: \.hasInk)
        for (index, unit) in units.enumerated() where unit.hasInk {
            // A move of 100% must take a unit's outline out of its mask too.
            let box = frames?.around(unit).outset(by: context.call.reach) ?? unit.box
            let place = Choreography.Place(
                fontSize: context.fontSize,
                offset: unit.box.center.x - text.layout.lines[unit.line].box.center.x,
                side: parts.count.isMultiple(of: 2) ? 1 : -1, random: order.noise(index) * 2 - 1,
                index: parts.count, count: inkedCount, width: box.width, height: box.height,
                axes: unit.glyphs.first { !$0.glyph.metrics.axes.isEmpty }?.glyph.metrics.axes ?? [])
            if parts.isEmpty { try checkFonts(of: units, forAxesAt: place) }
            var part = PlacedUnit(
                unit: unit, tracks: try UnitTracks(of: choreography, at: place), delay: delays[index],
                pivot: choreography.anchor.point(in: unit))
            part.window = choreography.mask == .line ? frames?.aroundLines(of: unit) : frames?.around(unit)
            addSweeps(to: &part)
            parts.append(part)
        }
        let check = AxisCheck(effectName: context.call.effect.name, glyphs: [])
        warnings += parts.flatMap(\.tracks.alongAxes).uniqued { $0 }.compactMap(check.warning)
    }

    /// The length of the longest track, in seconds.
    var trackLength: Double { max(parts.map(\.tracks.duration).max() ?? 0, Self.shortestClip) }

    /// When the last unit has finished, in seconds.
    var duration: Double { (parts.map(\.delay).max() ?? 0) + trackLength }

    /// One for each part.
    ///
    /// - Parameter padding: Makes a curve as long as it must be played.
    func clips(padding: (Curve) -> Curve) throws(Diagnostic) -> [UnitClips] {
        var known: [UnitTracks: UnitClips] = [:]
        return try parts.map { part throws(Diagnostic) in
            if let clips = known[part.tracks] { return clips }
            let clips = try UnitClips(
                part.tracks, of: choreography, fontSize: context.fontSize, padding: padding)
            known[part.tracks] = clips
            return clips
        }
    }

    /// - Parameter motion: Puts some of the part's clips in time.
    func alterations(of part: PlacedUnit, playing clips: UnitClips, motion: (UnitClips.Player) -> Motion)
        -> [Alteration]
    {
        clips.alterations.compactMap { altering in
            let kind: Alteration.Kind? =
                switch altering.kind {
                case .wipe: part.wipe.map(Alteration.Kind.wipe)
                case .shine: part.shine.map { .shine($0, lightColor ?? Self.usualBandColor) }
                case .scramble:
                    .scramble(Alphabet(characters: choreography.alphabet, seed: choreography.seed))
                case .axis(let tag): .axis(tag)
                }
            return kind.map { Alteration(kind: $0, motions: altering.players.map(motion)) }
        }
    }

    private mutating func checkFonts(of units: [TextUnit], forAxesAt place: Choreography.Place)
        throws(Diagnostic)
    {
        for tag in choreography.axisTracks(place).keys.sorted() {
            let glyphs = units.flatMap(\.glyphs).map(\.glyph)
            warnings += try AxisCheck(
                effectName: context.call.effect.name, glyphs: glyphs.filter { !$0.isColored }
            ).warnings(
                aboutAxis: tag)
        }
    }

    private func addSweeps(to part: inout PlacedUnit) {
        let tracks = part.tracks.byAspect
        guard tracks[.wipe] != nil || tracks[.shine] != nil else { return }
        let ink = part.unit.inkBounds.outset(by: context.call.reach + 1).offset(by: .zero - part.pivot)
        let angle = choreography.direction.angle(isRightToLeft: part.unit.isRightToLeft)
        if tracks[.wipe] != nil {
            // In an exit the track falls, and so takes the edge against the way of its sweep.
            let turn = choreography.kind == .exit ? 180.0 : 0
            part.wipe = Sweep(across: ink, angle: angle + turn, width: choreography.feather)
        }
        if tracks[.shine] != nil {
            part.shine = Sweep(across: ink, angle: angle, width: context.fontSize * Self.bandWidth)
        }

    }
}

extension Choreography {
    fileprivate func checkSettings() throws(Diagnostic) {
        try Quantity.time.check(stagger, for: "stagger")
        try Quantity.time.check(pause, for: "pause")
        try Quantity.length.check(feather, for: "feather")
        try Self.blurCopiesRange.check(Double(blurCopies), for: "blur-copies")
    }
}

extension Choreography.Anchor {
    fileprivate func point(in unit: TextUnit) -> Point {
        let box = unit.box
        return switch self {
        case .center: box.center
        case .baseline: Point(box.center.x, unit.baseline)
        case .top: Point(box.center.x, box.minY)
        case .bottom: Point(box.center.x, box.maxY)
        case .left: unit.origin
        case .right: Point(box.maxX, unit.baseline)
        }
    }
}

/// The frames that a mask puts around the units and the lines of one text. Each holds all of its ink.
struct MaskFrames {
    private let layout: TextLayout
    /// For each line.
    private var lines: [Rect]

    // In em. A frame is about as high as a tightly set line, so that its edges are near the letters.
    private static let top = -0.9
    private static let bottom = 0.25
    /// Room for the smoothing of an edge, in px.
    private static let margin = 1.0

    /// - Parameter fontSize: The em of an image or a button, which has no glyph to go by.
    init(_ layout: TextLayout, fontSize: Double) {
        self.layout = layout
        lines = layout.lines.map { _ in .null }
        for cluster in layout.clusters where cluster.hasInk {
            let size = cluster.glyphs.first?.glyph.metrics.size ?? fontSize
            let band = Rect(
                minX: cluster.box.minX, minY: cluster.baseline + size * Self.top, maxX: cluster.box.maxX,
                maxY: cluster.baseline + size * Self.bottom)
            let ink = cluster.inkBounds.outset(by: Self.margin)
            lines[cluster.line] = lines[cluster.line].union(band).union(ink)
        }
    }

    /// Around all the lines that a unit is on.
    func aroundLines(of unit: TextUnit) -> Rect {
        lines[unit.line...layout.clusters[unit.clusters.upperBound - 1].line].union { $0 }
    }

    /// As high as its lines, so that all the units of a line have the same edges to pass.
    func around(_ unit: TextUnit) -> Rect {
        let extent = unit.box.union(unit.inkBounds.outset(by: Self.margin))
        var frame = aroundLines(of: unit)
        frame.minX = extent.minX
        frame.maxX = extent.maxX
        return frame
    }
}

/// The order in which the units of a text start, and the random numbers that go with them.
struct UnitOrder {
    let order: Choreography.Order
    let seed: Int

    /// For each unit, how many staggers it waits.
    func staggerCounts(for units: [TextUnit]) -> [Double] {
        let count = units.count
        let places = 0..<count
        switch order {
        case .forward:
            return places.map(Double.init)
        case .backward:
            return places.reversed().map(Double.init)
        case .center:
            let lines = units.runs(by: \.line).map(\.elements)
            // Units that each have a line to themselves would all start at once. They start from the middle line.
            guard lines.count < count else { return Self.distancesFromMiddle(of: units[...]) }
            return lines.flatMap(Self.distancesFromMiddle)
        case .random:
            // Negative indices keep the order apart from the numbers that tracks are given.
            let shuffled = places.map { (key: noise(-1 - $0), place: $0) }.sorted { $0 < $1 }
            var counts = [Double](repeating: 0, count: count)
            for (rank, entry) in shuffled.enumerated() { counts[entry.place] = Double(rank) }
            return counts
        }
    }

    /// Spaces at the ends do not shift the middle.
    private static func distancesFromMiddle(of units: ArraySlice<TextUnit>) -> [Double] {
        let first = units.firstIndex(where: \.hasInk) ?? units.startIndex
        let last = units.lastIndex(where: \.hasInk) ?? first
        return units.indices.map { abs(Double($0) - Double(first + last) / 2).rounded(.down) }
    }

    /// A number in 0…1 that depends only on `index` and the seed.
    func noise(_ index: Int) -> Double { Noise(seed: seed)[index] }
}

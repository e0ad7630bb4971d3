import GlyphGraphics
import GlyphMotion
import GlyphScene
import GlyphSupport
import GlyphTypeset

/// Plays a choreography on one text: gives each unit its tracks, its place in the order, and its timeline.
struct ChoreographyPlayer {
    /// A unit that has ink, and what it is to do.
    private struct Part {
        let unit: TextUnit
        let tracks: [Choreography.Aspect: Track]
        let delay: Double
    }

    private let choreography: Choreography
    private let context: EffectContext
    private var parts: [Part] = []
    /// The length of the longest track, in seconds.
    private let trackLength: Double
    private let cycling: EffectContext.Cycling

    /// No clip may be shorter, even if its track only jumps.
    private static let shortestClip = 0.001

    init(_ choreography: Choreography, in context: EffectContext) throws(Diagnostic) {
        try Quantity.time.check(choreography.stagger, for: "stagger")
        try Quantity.time.check(choreography.pause, for: "pause")
        self.choreography = choreography
        self.context = context

        let text = context.text
        let units =
            choreography.unit == .block ? [text.layout.block(of: text.units)].compactMap { $0 } : text.units
        let order = UnitOrder(choreography.order, seed: choreography.seed)
        let delays = order.staggerCounts(for: units).map { $0 * choreography.stagger }
        let inkedCount = units.count(where: \.hasInk)
        for (index, unit) in units.enumerated() where unit.hasInk {
            let place = Choreography.Place(
                fontSize: context.fontSize,
                offset: unit.box.center.x - text.layout.lines[unit.line].box.center.x,
                side: parts.count.isMultiple(of: 2) ? 1 : -1, random: order.noise(index) * 2 - 1,
                index: parts.count, count: inkedCount, width: unit.box.width, height: unit.box.height)
            parts.append(
                Part(unit: unit, tracks: try Self.checked(choreography.tracks(place)), delay: delays[index]))
        }

        trackLength = max(parts.flatMap(\.tracks.values).map(\.duration).max() ?? 0, Self.shortestClip)
        let advice = "shorten the tracks, the stagger or the pause"
        if choreography.kind == .cycle {
            cycling = try context.cycling(every: trackLength, advice: advice)
        } else {
            let period = try context.period(
                (delays.max() ?? 0) + trackLength + choreography.pause, advice: advice)
            cycling = EffectContext.Cycling(cyclesPerRound: 1, period: period)
        }
    }

    func output() throws(Diagnostic) -> EffectOutput {
        // Units with equal tracks share their clips.
        var clipsByTracks: [[Choreography.Aspect: Track]: UnitClips] = [:]
        var motions: [UnitMotion] = []
        var overrun = 0.0
        for part in parts {
            let clips =
                if let known = clipsByTracks[part.tracks] { known } else {
                    try UnitClips(part.tracks, of: choreography, fontSize: context.fontSize, padding: padded)
                }
            clipsByTracks[part.tracks] = clips
            let kind = choreography.kind == .cycle && needsNoEasing(clips) ? .loop : choreography.kind
            if kind != choreography.kind { overrun = max(overrun, part.delay) }
            motions.append(motion(of: part, playing: clips, as: kind))
        }
        return EffectOutput(
            units: motions, period: cycling.period, entryTime: (parts.map(\.delay).max() ?? 0) + trackLength,
            overrun: overrun)
    }

    /// Whether a finite cycle brings its unit in and out by itself, and so is played as it is written.
    private func needsNoEasing(_ clips: UnitClips) -> Bool {
        let pacing = context.pacing
        guard context.rounds.isFinite, pacing.deadline == nil, !pacing.playback.returnsToStill else {
            return false
        }
        if clips.onlyFadesFromRest { return true }
        return clips.opensHidden && !pacing.followsEntrance
    }

    private static func checked(_ tracks: [Choreography.Aspect: Track]) throws(Diagnostic) -> [Choreography
        .Aspect: Track]
    {
        for aspect in Choreography.Aspect.allCases
        where tracks[aspect]?.isSound(valueLimit: aspect.limit) == false {
            throw Diagnostic(
                "the \(aspect.rawValue) track has a value, a time or a spring that is out of range",
                hint: "check its numbers and the parameters")
        }
        return tracks
    }

    /// A track's curve, as long as its clip must be.
    private func padded(_ curve: Curve) -> Curve {
        switch choreography.kind {
        case .entrance, .exit: curve.extended(to: Self.shortestClip)
        case .loop: curve.extended(to: cycling.period)
        case .cycle: curve.extended(to: trackLength).stretched(to: cycling.period / cycling.cyclesPerRound)
        }
    }

    private func motion(of part: Part, playing clips: UnitClips, as kind: Choreography.Kind) -> UnitMotion {
        func motion(playing clips: [Clip], stillOpacity: Double) -> Motion {
            let count = context.rounds * cycling.cyclesPerRound
            let timeline =
                switch kind {
                case .entrance, .exit: context.entering(clips, after: part.delay, period: cycling.period)
                case .loop: Timeline(delay: part.delay, clips.map { Channel($0, count: count) })
                case .cycle: oscillating(clips, stillOpacity: stillOpacity, phase: -part.delay / trackLength)
                }
            return Motion(timeline: timeline, stillOpacity: stillOpacity)
        }
        let layers = clips.layers.map { layer in
            Layer(look: layer.look, motion: motion(playing: layer.clips, stillOpacity: layer.stillOpacity))
        }
        return context.text.motion(
            of: part.unit, about: choreography.anchor.point(in: part.unit),
            motion(playing: clips.own, stillOpacity: 1), layers: layers)
    }

    private func oscillating(_ clips: [Clip], stillOpacity: Double, phase: Double) -> Timeline {
        let timelines = clips.map { clip in
            let rest = clip.property == .opacity ? Vector(stillOpacity) : clip.property.traits.restValue
            return Oscillation(clip, rest: rest, cycling: cycling, in: context).timeline(from: phase)
        }
        // The clips are of one length, so their timelines have one delay.
        return Timeline(delay: timelines.first?.delay ?? 0, timelines.flatMap(\.channels))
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

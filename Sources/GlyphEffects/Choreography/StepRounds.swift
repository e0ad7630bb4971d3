import GlyphMotion
import GlyphMotionTree
import GlyphScene

/// Joins the clips by which the units of one text come and go into clips of a whole round of their change.
struct StepRounds {
    private struct Key: Hashable {
        let entering, leaving: Clip?
        let stillOpacity: Double
    }

    private let schedule: ChangeSchedule
    private let step: Int
    /// The seconds from the start of a change to that of the entrance.
    private let wait: Double
    /// The seconds from the start of a unit's exit until it is taken away.
    private let exitLength: Double
    private var channels: [Key: Channel] = [:]
    private var presences: [Key: Motion] = [:]

    init(schedule: ChangeSchedule, step: Int, wait: Double, exitLength: Double) {
        self.schedule = schedule
        self.step = step
        self.wait = wait
        self.exitLength = exitLength
    }

    /// The motion of a whole unit, which is hidden while its text is away.
    mutating func motionOfUnit(entering: UnitClips.Player, leaving: UnitClips.Player, delay: Double) -> Motion
    {
        var motion = presence(
            fadingIn: entering.clips.first(where: \.property.isFade),
            out: leaving.clips.first(where: \.property.isFade))
        let others = [entering, leaving].map {
            UnitClips.Player(clips: $0.clips.filter { !$0.property.isFade })
        }
        motion.timeline.channels +=
            self.motion(entering: others[0], leaving: others[1], delay: delay).timeline.channels
        motion.timeline.delay = delay
        return motion
    }

    /// The motion of some part of a unit, which is at rest while the unit's text stands.
    ///
    /// The clips of the two players are joined in one channel where they are of one property, in the same order.
    mutating func motion(entering: UnitClips.Player? = nil, leaving: UnitClips.Player? = nil, delay: Double)
        -> Motion
    {
        let player = entering ?? leaving ?? UnitClips.Player()
        var unpaired = leaving?.clips ?? []
        var keys = (entering?.clips ?? []).map { clip in
            let partner = unpaired.firstIndex { $0.property == clip.property }.map { unpaired.remove(at: $0) }
            return Key(entering: clip, leaving: partner, stillOpacity: player.stillOpacity)
        }
        keys += unpaired.map { Key(entering: nil, leaving: $0, stillOpacity: player.stillOpacity) }
        // As in any effect, a unit is moved before it is turned or scaled.
        let ordered = keys.filter(Self.isMove) + keys.filter { !Self.isMove($0) }
        let timeline = Timeline(delay: delay, ordered.compactMap { channel(for: $0, of: player) })
        return Motion(timeline: timeline, stillOpacity: player.stillOpacity)
    }

    private static func isMove(_ key: Key) -> Bool { (key.entering ?? key.leaving)?.property == .translation }

    private mutating func presence(fadingIn: Clip?, out fadingOut: Clip?) -> Motion {
        let key = Key(entering: fadingIn, leaving: fadingOut, stillOpacity: 1)
        if let known = presences[key] { return known }
        let shown = Curve(Vector(1), for: 0)
        let curves = EnterExitCurves(
            entering: [.opacity: Curve(joining: [Curve(.zero, for: wait), fadingIn?.curve ?? shown])],
            leaving: [.opacity: (fadingOut?.curve ?? shown).extended(to: exitLength)])
        let motion = schedule.motion(curves, ofStep: step)
        presences[key] = motion
        return motion
    }

    private mutating func channel(for key: Key, of player: UnitClips.Player) -> Channel? {
        if let known = channels[key] { return known }
        guard let property = (key.entering ?? key.leaving)?.property else { return nil }
        let rest = player.rest(of: property)
        let channel = schedule.channel(
            property, ofStep: step, entering: key.entering?.curve.delayed(by: wait) ?? Curve(rest, for: 0),
            present: rest, leaving: key.leaving?.curve.extended(to: exitLength) ?? Curve(rest, for: 0),
            absent: rest)
        channels[key] = channel
        return channel
    }
}

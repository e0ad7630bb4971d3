import GlyphGraphics
import GlyphScene
import GlyphSupport
import GlyphTypeset

extension MotionPlan {
    /// The motion of one row. All its times are in seconds from the heading's start.
    package struct Row: Sendable {
        /// One for each text, all aligned in a block as wide as the widest. They hold every alternative.
        package let layouts: [TextLayout]
        /// Outermost first: a letter is moved by the last, and then by each before it.
        package var phases: [Phase] = []
        /// In the order in which they are drawn.
        package var props: [Prop] = []
        /// If set, nothing of the row shows outside it.
        package var window: Rect?
        /// The fading of the whole row after its exit.
        package var visibility: Motion?
        /// For each swap and each of its alternatives, a translation whose x goes from 0 to 1 as room is made for it.
        /// It is `nil` if that never happens. Only real text and a row with ``axes`` have these.
        package var presences: [[Motion?]] = []
        /// The length of one round; 0 if nothing goes round.
        package var period = 0.0
        var leadIn = 0.0
        /// When the text has entered.
        var entryTime = 0.0
        var playback: Playback
        var warnings: [Diagnostic] = []
    }

    /// Units of text that play one part of a row's motion. No two of them have a cluster in common.
    package struct Phase: Sendable {
        package enum Role: Sendable {
            case entrance, loop, change, exit
            /// The sliding of words that make room for a swap.
            case makingRoom
        }

        package let role: Role
        package var units: [UnitMotion]
        /// Clusters that are drawn only if one of the units holds them. Any other cluster passes through unmoved.
        package var governed: [TextRange] = []
        /// A fade that is 1 while the units' windows hide nothing; `nil` if they are always closed.
        package var openness: Motion?

        var hasWindows: Bool { units.contains { $0.window != nil } }
    }
}

/// Neighbouring clusters of one text of a row.
package struct TextRange: Sendable {
    package let text: Int
    package let clusters: Range<Int>

    package init(text: Int, clusters: Range<Int>) {
        self.text = text
        self.clusters = clusters
    }
}

extension MotionPlan.Row {
    /// The row while it enters, afterwards, and while it leaves. Together they cover less than the whole row would, if
    /// all its motions were taken to add up, and its windows to be open. `nil` if there is nothing to gain.
    package var stages: [MotionPlan.Row]? {
        guard phases.count > 1, phases.contains(where: { $0.role == .entrance || $0.openness != nil }) else {
            return nil
        }
        var closed = self
        for index in phases.indices { closed.phases[index].openness = nil }

        var entering = closed
        for index in phases.indices where phases[index].role != .entrance {
            for unit in phases[index].units.indices {
                entering.phases[index].units[unit].motion.timeline.channels.removeAll { channel in
                    channel.openingValue == channel.property.traits.restValue
                }
            }
        }
        var leaving = closed
        leaving.phases.removeAll { $0.role == .entrance }
        guard phases.contains(where: { $0.role == .exit && $0.openness != nil }) else {
            return [entering, leaving]
        }

        var staying = leaving
        staying.phases.removeAll { $0.role == .exit }
        entering.phases.removeAll { $0.role == .exit }
        return [entering, staying, leaving]
    }

    /// The tags of the font axes along which some glyphs move.
    package var axes: [String] {
        var tags: [String] = []
        for phase in phases {
            for alteration in phase.units.lazy.flatMap(\.alterations) {
                if case .axis(let tag) = alteration.kind, !tags.contains(tag) { tags.append(tag) }
            }
        }
        return tags
    }

    mutating func updateMotions(_ update: (inout Motion) throws(Diagnostic) -> Void) throws(Diagnostic) {
        func updated(_ motion: Motion?) throws(Diagnostic) -> Motion? {
            guard var motion else { return nil }
            try update(&motion)
            return motion
        }
        for phase in phases.indices {
            for unit in phases[phase].units.indices { try phases[phase].units[unit].updateMotions(update) }
            phases[phase].openness = try updated(phases[phase].openness)
        }
        for prop in props.indices {
            for carrier in props[prop].carriers.indices { try update(&props[prop].carriers[carrier].motion) }
        }
        for swap in presences.indices { presences[swap] = try presences[swap].map(updated) }
        visibility = try updated(visibility)
    }

    /// Plays the row `tempo` times as fast. Clips that were shared stay so.
    mutating func speedUp(by tempo: Double) throws(Diagnostic) {
        guard tempo != 1 else { return }
        var clips: [Clip: Clip] = [:]
        func spedUp(_ channel: Channel) -> Channel {
            channel.replacingClips(scalingStartsBy: 1 / tempo) { clip in
                let faster =
                    clips[clip] ?? Clip(clip.property, clip.curve.stretched(to: clip.duration / tempo))
                clips[clip] = faster
                return faster
            }
        }
        try updateMotions { motion in
            motion.timeline = Timeline(
                delay: motion.timeline.delay / tempo, motion.timeline.channels.map(spedUp))
            motion.reducedMotionOpacity = motion.reducedMotionOpacity.map(spedUp)
        }
        period /= tempo
        leadIn /= tempo
        entryTime /= tempo
    }
}

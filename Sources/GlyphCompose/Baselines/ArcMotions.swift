import GlyphGraphics
import GlyphMotion
import GlyphMotionTree
import GlyphPlatform
import GlyphScene

/// Turns motions that were planned for a straight line into motions along an arc.
///
/// A move along the line becomes a turn about the arc's centre, and a move up or down goes away from it or toward it.
/// Anything else happens where the unit stands, as it is turned there.
final class ArcMotions {
    /// What moves.
    struct Subject {
        let box: Rect
        let baseline: Double
        /// Whether it has letters that are turned differently, so that each must go up and down its own way.
        let isBent: Bool
    }

    private struct TurnKey: Hashable {
        let clip: Clip
        /// Where the subject rests. Its x matters only if the clip also takes it to another line.
        let foot: Point
    }

    private let arc: Arc
    private var turns: [TurnKey: Clip] = [:]
    private let lifts = ClipMap { Clip(.translation, $0.curve.map { Vector(0, $0.y) }) }

    /// The middle of something that is bent by more degrees than this is the arc's centre.
    private static let ringDegrees = 270.0

    init(_ arc: Arc) { self.arc = arc }

    /// - Returns: The mounts, outermost first, and the moves up and down that are left to each letter.
    func mounts(for motion: Motion, about pivot: Point, of subject: Subject) -> (
        mounts: [Mount], lift: Timeline?
    ) {
        var turning = Timeline(delay: motion.timeline.delay)
        var lifting = turning
        var local = motion
        local.timeline.channels = []
        for channel in motion.timeline.channels {
            guard channel.property == .translation else {
                local.timeline.channels.append(channel)
                continue
            }
            if channel.moves(\.x) { turning.channels.append(turn(for: channel, of: subject)) }
            guard channel.moves(\.y) else { continue }
            let lift = lifts(channel)
            if subject.isBent { lifting.channels.append(lift) } else { local.timeline.channels.append(lift) }
        }
        var mounts: [Mount] = []
        if !turning.channels.isEmpty {
            mounts.append(Mount(placement: Placement(origin: arc.center), motion: Motion(timeline: turning)))
        }
        if !local.isIdle { mounts.append(Mount(placement: placement(of: pivot, in: subject), motion: local)) }
        return (mounts, lifting.channels.isEmpty ? nil : lifting)
    }

    private func placement(of pivot: Point, in subject: Subject) -> Placement {
        let middle = Point(subject.box.center.x, pivot.y)
        var placement = arc.placement(of: subject.isBent ? pivot : middle, onLineAt: subject.baseline)
        guard subject.isBent else {
            placement.origin = placement.origin + (pivot - middle).turned(by: placement.angle)
            return placement
        }
        guard abs(pivot.x - middle.x) < subject.box.width / 4 else { return placement }
        let degrees = abs(arc.angle(of: subject.box.width, onLineAt: subject.baseline))
        // The ends of a bent word hang back, and take its middle halfway with them.
        let share = degrees > Self.ringDegrees ? 1 : (1 - cos(degrees * .pi / 360)) / 2
        placement.origin = placement.origin + (arc.center - placement.origin) * share
        return placement
    }

    private func turn(for channel: Channel, of subject: Subject) -> Channel {
        let foot = Point(channel.moves(\.y) ? subject.box.center.x - arc.center.x : 0, subject.baseline)
        return channel.replacingClips { clip in
            let key = TurnKey(clip: clip, foot: foot)
            if let known = turns[key] { return known }
            let restAngle = arc.angle(of: foot.x, onLineAt: foot.y)
            let curve = clip.curve.map { [arc] shift in
                Vector(arc.angle(of: foot.x + shift.x, onLineAt: foot.y + shift.y) - restAngle)
            }
            let turn = Clip(.rotation, curve)
            turns[key] = turn
            return turn
        }
    }

}

extension Channel {
    fileprivate func moves(_ component: KeyPath<Vector, Double>) -> Bool {
        cues.contains {
            $0.clip.range.lower[keyPath: component] != 0 || $0.clip.range.upper[keyPath: component] != 0
        }
    }
}

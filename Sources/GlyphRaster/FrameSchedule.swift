import GlyphScene
import GlyphSupport

/// Which moments of a scene a raster shows, for how long, and how often it plays them.
struct FrameSchedule {
    struct Frame {
        let moment: Moment
        /// In hundredths of a second, and never under 2: browsers slow shorter frames to 10.
        var delay: Int
    }

    private let scene: Scene
    /// The seconds of the scene that one pass shows, and the hundredths that it takes.
    private let duration: Double
    private let ticks: Double
    private let opensOnStill: Bool
    /// Before equal ones are merged. It is not an `Int`, as it may be past every limit.
    let frameCount: Double
    /// How many passes to play; `nil` for ever.
    let plays: Int?

    init(_ scene: Scene, framesPerSecond: Double, opensOnStill: Bool) {
        (self.scene, self.opensOnStill) = (scene, opensOnStill)
        let rounds = scene.playback.repeats.count
        // Rounds that are alike are stored once. Those of a wave that eases in, or of a change that stops short, are not.
        let isPeriodic =
            !rounds.isFinite
            || rounds <= 65_535
                && (0..<17).allSatisfy { step in
                    let time = scene.period * (Double(step) + 0.37) / 17
                    return Self.areAlike(
                        scene.poses(at: .playing(time)),
                        scene.poses(at: .playing(time + (rounds - 1) * scene.period)))
                }
        duration = scene.isAnimated ? scene.period * (isPeriodic ? 1 : rounds) : 0
        plays = duration == 0 || !isPeriodic ? 1 : rounds.isFinite ? Int(rounds) : nil
        ticks = max((duration * 100).rounded(), 2)
        frameCount = (duration * framesPerSecond).rounded().clamped(to: 1...(ticks / 2).rounded(.down))
    }

    /// The frames, with neighbours that would be drawn alike merged.
    var frames: [Frame] {
        guard duration > 0 else { return [Frame(moment: .still, delay: 0)] }
        var frames: [Frame] = []
        var previous: [Pose]?
        func add(_ moment: Moment, delay: Int) {
            let poses = scene.poses(at: moment)
            guard previous.map({ Self.areAlike($0, poses) }) != true else {
                frames[frames.count - 1].delay += delay
                return
            }
            frames.append(Frame(moment: moment, delay: delay))
            previous = poses
        }
        func start(of index: Int) -> Double { (Double(index) * ticks / frameCount).rounded() }
        // An entrance starts hidden, so the finished heading is held for a beat before it.
        if opensOnStill, !Self.areAlike(scene.poses(at: .still), scene.poses(at: .playing(0))) {
            add(.still, delay: 80)
        }
        for index in 0..<Int(frameCount) {
            // The last frame of a finite film stays on show, so it is the very end of the motion.
            let isFinal = plays != nil && index == Int(frameCount) - 1
            add(
                .playing(isFinal ? .greatestFiniteMagnitude : start(of: index) / ticks * duration),
                delay: Int(start(of: index + 1) - start(of: index)))
        }
        return frames
    }

    private static func areAlike(_ first: [Pose], _ second: [Pose]) -> Bool {
        first.count == second.count
            && zip(first, second).allSatisfy { a, b in
                let (m, n) = (a.transform, b.transform)
                let shift =
                    abs(m.e - n.e) + abs(m.f - n.f) + abs(a.opacity - b.opacity)
                    + abs(a.dashOffset - b.dashOffset)
                return shift + 100 * (abs(m.a - n.a) + abs(m.b - n.b) + abs(m.c - n.c) + abs(m.d - n.d))
                    < 1e-4 && a.color == b.color
            }
    }
}

extension Scene {
    /// The poses of the nodes that move, down to any that is hidden.
    fileprivate func poses(at moment: Moment) -> [Pose] {
        var poses: [Pose] = []
        func visit(_ node: Node) {
            if !node.timeline.channels.isEmpty {
                var pose = node.pose(at: moment)
                if pose.opacity == 0 { (pose.transform, pose.color, pose.dashOffset) = (.identity, nil, 0) }
                poses.append(pose)
                guard pose.opacity > 0 else { return }
            }
            node.children.forEach(visit)
        }
        visit(root)
        return poses
    }
}

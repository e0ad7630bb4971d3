import GlyphMotion
import GlyphScene

/// The poses of a scene's moving nodes at one moment, to tell whether two frames would be drawn alike.
struct ScenePoses {
    private var poses: [Pose] = []

    /// A difference below this, in px or in opacity, changes no pixel.
    private static let leastDifference = 1e-4
    /// The px from its origin at which a node's turning and scaling are judged.
    private static let lever = 100.0

    init(_ scene: Scene, at moment: Moment) { collect(from: scene.root, at: moment) }

    func looksLike(_ other: ScenePoses) -> Bool {
        poses.count == other.poses.count
            && zip(poses, other.poses).allSatisfy { Self.difference($0, $1) < Self.leastDifference }
    }

    private mutating func collect(from node: Node, at moment: Moment) {
        if !node.timeline.channels.isEmpty {
            let pose = node.pose(at: moment)
            poses.append(pose)
            // Nothing within a hidden node can show.
            guard pose.opacity > 0 else { return }
        }
        for subnode in node.subnodes { collect(from: subnode, at: moment) }
    }

    private static func difference(_ first: Pose, _ second: Pose) -> Double {
        if first.opacity == 0, second.opacity == 0 { return 0 }
        guard first.paintValues.count == second.paintValues.count else { return .infinity }
        let one = first.transform
        let other = second.transform
        let shift = abs(one.e - other.e) + abs(one.f - other.f)
        let distortion =
            abs(one.a - other.a) + abs(one.b - other.b) + abs(one.c - other.c) + abs(one.d - other.d)
        let paintChange = zip(first.paintValues, second.paintValues).reduce(0) { sum, pair in
            sum + (pair.0.value - pair.1.value).length
        }
        return shift + abs(first.opacity - second.opacity) + paintChange + lever * distortion
    }
}

import GlyphGraphics
import GlyphMotion
import GlyphPixels
import GlyphScene
import GlyphSupport

/// A scene as a source of frames.
package final class SceneFrames: FrameSource {
    /// The most plays that the counter of a GIF or a WebP holds.
    private static let mostPlays = 65_535.0

    package let frame: Region
    let scene: Scene
    /// The most pixels in a layer, which a wide blur makes larger than the frame.
    let layerPixelLimit: Int
    let cancellation: Cancellation
    /// Pixels for each px.
    private let scale: Double

    package init(_ scene: Scene, frame: Region, scale: Double, pixelLimit: Int, cancellation: Cancellation) {
        self.scene = scene
        self.frame = frame
        self.scale = scale
        self.cancellation = cancellation
        layerPixelLimit = 2 * pixelLimit
    }

    private var movingParts: [MovingPart] {
        MovingPart.all(in: scene.root, magnification: scale * scene.zoom)
    }

    package var pass: (duration: Double, plays: Int?) {
        let rounds = scene.playback.repeats.count
        guard scene.isAnimated, scene.duration > 0 else { return (0, 1) }
        if scene.leadIn > 0 {
            // Of endless rounds, one is shown.
            let duration = rounds.isFinite ? scene.duration : scene.leadIn + scene.period
            return (duration, scene.startsOver || scene.duration.isInfinite ? nil : 1)
        }
        guard areRoundsAlike else { return (scene.period * rounds, 1) }
        return (scene.period, rounds.isFinite ? Int(rounds) : nil)
    }

    package func isAlike(at first: Moment, and second: Moment) -> Bool {
        let parts = movingParts
        return ScenePoses(parts, at: first).equals(ScenePoses(parts, at: second))
    }

    /// A slow motion needs fewer frames, and a rest is shown exactly.
    package func needsDrawing(_ moments: [Moment]) throws(Diagnostic) -> [Bool] {
        let parts = movingParts
        func poses(at index: Int) -> ScenePoses {
            ScenePoses(parts, at: moments[min(index, moments.count - 1)])
        }
        var needs = [true]
        var shown = poses(at: 0)
        var next = poses(at: 1)
        for index in moments.indices.dropFirst() {
            try cancellation.check()
            let current = exchange(&next, with: poses(at: index + 1))
            let isAtRest = current.equals(next)
            let mayStay = isAtRest ? shown.equals(current) : shown.looksLike(current)
            needs.append(!mayStay)
            if !mayStay { shown = current }
        }
        return needs
    }

    package func painter(matte: Matte?) throws(Diagnostic) -> any FramePainter {
        try ScenePainter(self, matte: matte)
    }

    /// Rounds that are alike are stored once. Those of a wave that eases in, or of a change that stops short, are not.
    private var areRoundsAlike: Bool {
        let rounds = scene.playback.repeats.count
        guard rounds.isFinite else { return true }
        guard rounds <= Self.mostPlays else { return false }
        let parts = movingParts
        // A prime number of samples, off the round numbers, is unlikely to fall in step with the motion.
        let sampleCount = 17
        return (0..<sampleCount).allSatisfy { sample in
            let time = scene.period * (Double(sample) + 0.37) / Double(sampleCount)
            let inLastRound = time + (rounds - 1) * scene.period
            return ScenePoses(parts, at: .playing(time)).equals(
                ScenePoses(parts, at: .playing(inLastRound)))
        }
    }
}

/// Finds a region outside which a node is drawn alike at two moments, so that a frame need not be drawn whole.
struct ChangeFinder {
    let earlier: Moment
    let later: Moment
    let supplies: PaintSupplies

    /// - Parameter outer: What the node's ancestors have settled, which is the same at both moments.
    func changes(of node: Node, in outer: PaintContext) -> Region {
        let before = node.pose(at: earlier)
        let after = node.pose(at: later)
        guard before.difference(from: after) == 0 else {
            return ink(of: node, posed: before, in: outer).union(ink(of: node, posed: after, in: outer))
        }
        guard after.opacity > 0 else { return .empty }

        let context = outer.entering(node, posed: after, supplies: supplies)
        var changed = node.mask.map { changes(of: $0.node, in: context.forMask) } ?? .empty
        for child in node.children {
            changed = changed.union(changes(of: child, in: context))
        }
        return changed.isEmpty ? .empty : changed.outset(by: context.spread(of: node))
    }

    private func ink(of node: Node, posed pose: Pose, in outer: PaintContext) -> Region {
        guard pose.opacity > 0 else { return .empty }
        return outer.entering(node, posed: pose, supplies: supplies).ink(of: node)
    }
}

/// The poses of a scene's moving nodes at one moment, to tell whether two frames would be drawn alike.
struct ScenePoses {
    private var poses: [(part: MovingPart, pose: Pose)] = []

    init(_ parts: [MovingPart], at moment: Moment) { collect(from: parts, at: moment) }

    /// Whether no pixel differs.
    func equals(_ other: ScenePoses) -> Bool {
        poses.count == other.poses.count
            && zip(poses, other.poses).allSatisfy { mine, theirs in
                mine.pose.difference(from: theirs.pose) < Pose.leastDifference
            }
    }

    /// Whether nothing differs enough to see.
    func looksLike(_ other: ScenePoses) -> Bool {
        poses.count == other.poses.count
            && zip(poses, other.poses).allSatisfy { mine, theirs in
                mine.part.seemsStill(from: mine.pose, to: theirs.pose)
            }
    }

    private mutating func collect(from parts: [MovingPart], at moment: Moment) {
        for part in parts {
            let pose = part.node.pose(at: moment)
            poses.append((part, pose))
            // Nothing within a hidden node can show.
            if pose.opacity > 0 { collect(from: part.innerParts, at: moment) }
        }
    }
}

extension Pose {
    /// A difference below this, in px or in opacity, changes no pixel.
    static let leastDifference = 1e-4
    /// The px from its origin at which a node's turning and scaling are judged.
    private static let lever = 100.0

    /// Roughly how far apart two poses are, in px or in opacity. All hidden poses are alike.
    func difference(from other: Pose) -> Double {
        if opacity == 0, other.opacity == 0 { return 0 }
        let mine = transform
        let theirs = other.transform
        let shift = abs(mine.e - theirs.e) + abs(mine.f - theirs.f)
        let distortion =
            abs(mine.a - theirs.a) + abs(mine.b - theirs.b) + abs(mine.c - theirs.c) + abs(mine.d - theirs.d)
        return shift + abs(opacity - other.opacity) + paintDifference(from: other) + Self.lever * distortion
    }

    func paintDifference(from other: Pose) -> Double {
        guard paintValues.count == other.paintValues.count else { return .infinity }
        return zip(paintValues, other.paintValues).reduce(0) { sum, pair in
            sum + (pair.0.value - pair.1.value).length
        }
    }
}

/// A node that has a timeline, with what it takes to tell how far its ink moves in the frame.
final class MovingPart {
    /// A move of less than this many pixels cannot be seen.
    private static let leastVisibleMove = 1.0 / 16
    private static let leastVisibleFade = 1.0 / 255

    let node: Node
    /// The outermost of the nodes within it that have timelines.
    let innerParts: [MovingPart]
    private let ink: Rect
    /// The most pixels for each px of the node's parent.
    private let magnification: Double

    private init(node: Node, innerParts: [MovingPart], magnification: Double) {
        self.node = node
        self.innerParts = innerParts
        self.magnification = magnification
        ink = node.contentBounds
    }

    /// The node itself if it has a timeline, or else the outermost such nodes within it.
    static func all(in node: Node, magnification: Double) -> [MovingPart] {
        let within = node.magnifying(magnification)
        let inner = node.subnodes.flatMap { all(in: $0, magnification: within) }
        guard !node.timeline.channels.isEmpty else { return inner }
        return [MovingPart(node: node, innerParts: inner, magnification: magnification)]
    }

    /// Whether the step from one pose to the other is too small to see.
    func seemsStill(from first: Pose, to second: Pose) -> Bool {
        if first.opacity == 0, second.opacity == 0 { return true }
        guard abs(first.opacity - second.opacity) < Self.leastVisibleFade,
            first.paintDifference(from: second) < Pose.leastDifference
        else { return false }
        guard !ink.isNull else { return true }

        // No point of a box moves further than one of its corners.
        let corners = [
            Point(ink.minX, ink.minY), Point(ink.maxX, ink.minY), Point(ink.minX, ink.maxY),
            Point(ink.maxX, ink.maxY),
        ]
        return corners.allSatisfy { corner in
            let move = first.transform.apply(to: corner) - second.transform.apply(to: corner)
            return move.length * magnification < Self.leastVisibleMove
        }
    }
}

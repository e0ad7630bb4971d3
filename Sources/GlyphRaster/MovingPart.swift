import GlyphGraphics
import GlyphScene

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

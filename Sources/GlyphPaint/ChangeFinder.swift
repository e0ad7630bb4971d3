import GlyphMotion
import GlyphPixels
import GlyphScene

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

import GlyphEffects
import GlyphGraphics
import GlyphScene

extension Node {
    mutating func apply(_ motion: Motion) {
        opacity = motion.stillOpacity
        reducedMotionOpacity = motion.reducedMotionOpacity
        timeline = motion.timeline
    }
}

extension [Node] {
    /// The nodes, shown only within a window if there is one.
    ///
    /// - Parameters:
    ///   - openness: Fades in a sheet that shows all of them.
    ///   - reach: How far an outline reaches beyond the nodes, in px.
    func masked(by window: Outline?, openness: Motion? = nil, reach: Double = 0) -> [Node] {
        guard let window, !isEmpty else { return self }
        var node = Node(.group(self))
        guard let openness else {
            node.mask = Mask(window)
            return [node]
        }
        var sheet = Node(.shape(Shape(Outline(node.bounds.outset(by: reach + 1).integral))))
        sheet.apply(openness)
        node.mask = Mask(Node(.group([Node(.shape(Shape(window))), sheet])))
        return [node]
    }
}

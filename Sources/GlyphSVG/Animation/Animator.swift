import GlyphCSS
import GlyphGraphics
import GlyphMarkup
import GlyphScene

/// One language of animation. The structure that it animates is the same for all.
protocol Animator: AnyObject {
    /// Makes `element` play one channel of the node's timeline.
    func animate(_ element: inout Element, with channel: Channel, of node: Node)

    /// Makes `element` play a channel only for viewers who prefer reduced motion.
    func animateUnderReducedMotion(_ element: inout Element, with channel: Channel, of node: Node)

    /// Gives the node's outermost element the delay that all its channels share, unless it inherits that already.
    func setDelay(of element: inout Element, to node: Node, inheritedDelay: Double?)

    /// The drawing, in as many copies as the language needs to honour reduced motion.
    func drawing(_ draw: (NodeWriter.Copy) -> [Element]) -> [Element]

    /// Fades `element` in from 99 % over a second, under reduced motion too.
    ///
    /// WebKit does not repaint an `<img>` when its font arrives, so text that starts still can stay blank.
    func forceRepaint(of element: inout Element)

    /// Lets the trigger on `root` and `hitArea` start the motion.
    func connectTrigger(root: inout Element, hitArea: inout Element)

    /// Lets a button stop the motion. Call it after ``drawing(_:)``.
    func connect(_ button: PauseButton)
}

extension FittedClip {
    /// For a clip of ``Property/color``, the CSS colour of each keyframe on a node.
    func colors(on node: Node) -> [String] {
        let paint = node.fill?.fixedColor ?? .clear
        let colors = keyframes.map { Tint(levels: $0.value).applied(to: paint) }
        // SMIL may mix colours without regard to their alpha, so a clear one takes the hue of the nearest that is not.
        let seen = colors.indices.filter { colors[$0].alpha > 0 }
        return colors.indices.map { index in
            guard colors[index].alpha == 0, let nearest = seen.min(by: { abs($0 - index) < abs($1 - index) })
            else {
                return Color.rgba(colors[index]).css
            }
            var hue = colors[nearest]
            hue.alpha = 0
            return Color.rgba(hue).css
        }
    }
}

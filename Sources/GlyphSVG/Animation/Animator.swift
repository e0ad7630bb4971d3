import GlyphCSS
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

/// The motion of one node.
package struct Timeline: Sendable {
    /// How long after the heading's start the channels' time begins, in seconds. It may be negative.
    package var delay: Double
    /// Transforms are listed outermost first.
    package var channels: [Channel]

    package init(delay: Double = 0, _ channels: [Channel] = []) {
        self.delay = delay
        self.channels = channels
    }
}

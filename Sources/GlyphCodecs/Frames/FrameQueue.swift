/// Holds each frame back until it is known how long it stays.
struct FrameQueue<Frame> {
    struct TimedFrame {
        let frame: Frame
        /// In ticks. A delay has 16 bits, so a longer time takes several.
        let delays: [Int]
    }

    /// The pieces in which a long time is stored.
    private static var longDelay: Int { 60_000 }

    private var heldFrame: Frame?
    private var heldDelay = 0

    /// Holds `frame`, and returns the one before it. With no frame, the one that is held stays longer.
    mutating func add(_ frame: Frame?, delay: Int) -> TimedFrame? {
        guard let frame else {
            heldDelay += delay
            return nil
        }
        let finished = release()
        heldFrame = frame
        heldDelay = delay
        return finished
    }

    /// Returns the frame that is held.
    mutating func release() -> TimedFrame? {
        guard let frame = heldFrame.take() else { return nil }
        var delays = [heldDelay]
        while delays[0] > UInt16.max {
            delays[0] -= Self.longDelay
            delays.append(Self.longDelay)
        }
        return TimedFrame(frame: frame, delays: delays)
    }
}

/// Holds each frame of a GIF or an APNG back until it is known how long it stays.
struct FrameQueue<Frame> {
    /// A frame with its time, in hundredths of a second. A delay has 16 bits, so a longer time takes several.
    typealias Showing = (frame: Frame, delays: [Int])

    private var held: (frame: Frame, delay: Int)?

    /// Returns the frame that `frame` ends. With none, the one before stays longer.
    mutating func add(_ frame: Frame?, delay: Int) -> Showing? {
        guard let frame else {
            held?.delay += delay
            return nil
        }
        defer { held = (frame, delay) }
        return release()
    }

    /// Returns the frame that is held.
    mutating func release() -> Showing? {
        guard let (frame, delay) = held.take() else { return nil }
        var delays = [delay]
        while delays[0] > UInt16.max {
            delays[0] -= 60_000
            delays.append(60_000)
        }
        return (frame, delays)
    }
}

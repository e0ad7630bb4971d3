import GlyphSupport

/// Draws frames on all cores, a few at a time, so that memory does not grow with their number.
struct FramePipeline: Sendable {
    struct DrawnFrame: Sendable {
        /// All of the first frame. Of any other, a part outside which it is like the one before.
        let part: Surface
        let delay: Int
    }

    let painter: Painter
    let options: Raster.Options

    /// The most bytes of pixels in one batch, unless a single frame has more.
    private static let batchBytes = 128 << 20

    /// Hands the frames to `consume` in order. It works on one batch while the next is drawn.
    func draw(_ frames: [FrameSchedule.Frame], consume: ([DrawnFrame]) throws(Diagnostic) -> Void)
        throws(Diagnostic)
    {
        let batchSize = batchSize
        let batches = stride(from: 0, to: frames.count, by: batchSize).map { start in
            frames.indices[start...].prefix(batchSize)
        }
        var ready = try draw(batches[0], of: frames)
        for index in batches.indices {
            try options.cancellation.check()
            let next = BackgroundTask { () throws(Diagnostic) -> [DrawnFrame] in
                index + 1 < batches.count ? try draw(batches[index + 1], of: frames) : []
            }
            try consume(ready)
            ready = try next.wait()
            options.progress?(Double(index + 1) / Double(batches.count))
        }
    }

    private var batchSize: Int {
        guard Workers.areAvailable else { return 1 }
        let frameBytes = painter.backdrop.region.area * MemoryLayout<Pixel>.size
        return max(min(2 * Workers.coreCount, Self.batchBytes / frameBytes), 1)
    }

    private func draw(_ batch: Range<Int>, of frames: [FrameSchedule.Frame]) throws(Diagnostic)
        -> [DrawnFrame]
    {
        try Array(batch).concurrentMap { index throws(Diagnostic) in
            let frame = frames[index]
            guard index > 0 else {
                return DrawnFrame(part: try painter.draw(frame.moment), delay: frame.delay)
            }
            let part = try painter.draw(frame.moment, after: frames[index - 1].moment)
            return DrawnFrame(part: part, delay: frame.delay)
        }
    }
}

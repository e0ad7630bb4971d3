import GlyphSupport

/// Draws frames on all cores, a few at a time, so that memory does not grow with their number.
struct FramePipeline: Sendable {
    struct DrawnFrame: Sendable {
        let surface: Surface
        /// `nil` for the first frame.
        let previous: Surface?
        /// The region in which the frame differs from the one before.
        let changes: Region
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
        let batches = stride(from: 0, to: frames.count, by: batchSize).map {
            Array(frames[$0...].prefix(batchSize))
        }
        var ready = try draw(batches[0], after: nil)
        for index in batches.indices {
            try options.cancellation.check()
            let next = BackgroundTask { [last = ready.last?.surface] () throws(Diagnostic) -> [DrawnFrame] in
                index + 1 < batches.count ? try draw(batches[index + 1], after: last) : []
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

    private func draw(_ batch: [FrameSchedule.Frame], after previous: Surface?) throws(Diagnostic)
        -> [DrawnFrame]
    {
        let surfaces = try batch.concurrentMap { frame throws(Diagnostic) in try painter.draw(frame.moment) }
        return batch.indices.map { index in
            let surface = surfaces[index]
            let before = index > 0 ? surfaces[index - 1] : previous
            let changes = before.map(surface.changes) ?? surface.region
            return DrawnFrame(surface: surface, previous: before, changes: changes, delay: batch[index].delay)
        }
    }
}

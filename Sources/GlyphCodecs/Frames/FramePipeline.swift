import GlyphMotion
import GlyphPixels
import GlyphSupport

/// Draws frames on other cores, a few ahead of their use, so that memory does not grow with their number.
struct FramePipeline: Sendable {
    struct DrawnFrame: Sendable {
        /// All of the first frame. Of any other, parts outside which it is like the one before.
        let parts: [Surface]
        let index: Int
        let delay: Int
    }

    let painter: any FramePainter
    let options: Raster.Options

    /// The most bytes of pixels that are drawn ahead, unless a single frame has more.
    private static let bytesAhead = 128 << 20
    /// Twice as many frames are drawn ahead if each has fewer bytes than this. That evens out the work of the cores.
    private static let smallFrameBytes = 1 << 20

    /// Hands the frames to `consume` in order.
    func forEach(of frames: [FrameSchedule.Frame], consume: (DrawnFrame) throws(Diagnostic) -> Void)
        throws(Diagnostic)
    {
        var drawings = TaskLine<[Surface]>()
        defer { drawings.abandon() }
        func startDrawing(_ index: Int) {
            drawings.add { [painter] () throws(Diagnostic) in
                let moment = frames[index].moment
                guard index > 0 else { return [try painter.draw(moment, in: painter.backdrop.region)] }
                return try painter.drawChanges(at: moment, since: frames[index - 1].moment)
            }
        }
        let countAhead = countAhead
        for index in frames.indices.prefix(countAhead) { startDrawing(index) }
        for index in frames.indices {
            try options.cancellation.check()
            let parts = try drawings.takeFirst()
            if index + countAhead < frames.count { startDrawing(index + countAhead) }
            try consume(DrawnFrame(parts: parts, index: index, delay: frames[index].delay))
        }
    }

    /// Finds each frame's patch in order, compresses those on all cores, and hands them to `write` in order.
    ///
    /// - Parameter write: Is given `nil` for a frame that has no patch, and the frame's delay.
    func compress<Patch: Sendable, Compressed: Sendable>(
        _ frames: [FrameSchedule.Frame], finding patch: (DrawnFrame) -> Patch?,
        with compress: @escaping @Sendable (Patch) throws(Diagnostic) -> Compressed,
        write: (Compressed?, _ delay: Int) -> Void
    ) throws(Diagnostic) {
        var compressions = TaskLine<Compressed?>()
        defer { compressions.abandon() }
        var writtenCount = 0
        func writeNext() throws(Diagnostic) {
            write(try compressions.takeFirst(), frames[writtenCount].delay)
            writtenCount += 1
            options.progress?(Double(writtenCount) / Double(frames.count))
        }
        let countAhead = countAhead
        try forEach(of: frames) { drawn throws(Diagnostic) in
            let found = patch(drawn)
            compressions.add { () throws(Diagnostic) in try found.map(compress) }
            if drawn.index + 1 >= countAhead { try writeNext() }
        }
        while writtenCount < frames.count { try writeNext() }
    }

    private var countAhead: Int {
        guard Workers.areAvailable else { return 1 }
        let frameBytes = painter.backdrop.region.area * MemoryLayout<Pixel>.size
        let countForEachCore = frameBytes < Self.smallFrameBytes ? 4 : 2
        return max(min(countForEachCore * Workers.coreCount, Self.bytesAhead / frameBytes), 1)
    }
}

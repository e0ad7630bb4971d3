import GlyphMotion
import GlyphPixels
import GlyphSupport

/// Draws frames on other cores, a few ahead of their use, so that memory does not grow with their number.
struct FramePipeline: Sendable {
    struct DrawnFrame<Part: Sendable>: Sendable {
        /// All of the first frame. Of any other, a part outside which it is like the one before.
        let part: Part
        let index: Int
        let delay: Int
    }

    let painter: any FramePainter
    let options: Raster.Options

    /// The most bytes of pixels that are drawn ahead, unless a single frame has more.
    private static let bytesAhead = 128 << 20
    /// Twice as many frames are drawn ahead if each has fewer bytes than this. That evens out the work of the cores.
    private static let smallFrameBytes = 1 << 20

    /// Hands the frames to `consume` in order, each as what `draw` makes of an area at a moment.
    func forEach<Part>(
        of frames: [FrameSchedule.Frame],
        draw: @escaping @Sendable (Region, Moment) throws(Diagnostic) -> Part,
        consume: (DrawnFrame<Part>) throws(Diagnostic) -> Void
    ) throws(Diagnostic) {
        var drawings = TaskLine<Part>()
        defer { drawings.abandon() }
        func startDrawing(_ index: Int) {
            drawings.add { () throws(Diagnostic) in
                let moment = frames[index].moment
                guard index > 0 else { return try draw(painter.backdrop.region, moment) }
                return try draw(painter.changes(at: moment, since: frames[index - 1].moment), moment)
            }
        }
        let countAhead = countAhead
        for index in frames.indices.prefix(countAhead) { startDrawing(index) }
        for index in frames.indices {
            try options.cancellation.check()
            let part = try drawings.takeFirst()
            if index + countAhead < frames.count { startDrawing(index + countAhead) }
            try consume(DrawnFrame(part: part, index: index, delay: frames[index].delay))
            options.progress?(Double(index + 1) / Double(frames.count))
        }
    }

    /// Hands the frames' pixels to `consume` in order, in batches that are large enough to keep all cores busy.
    func forEachBatch(
        of frames: [FrameSchedule.Frame], consume: ([DrawnFrame<Surface>]) throws(Diagnostic) -> Void
    ) throws(Diagnostic) {
        let batchSize = countAhead
        var batch: [DrawnFrame<Surface>] = []
        try forEach(of: frames) { area, moment throws(Diagnostic) in
            try painter.draw(moment, in: area)
        } consume: { drawn throws(Diagnostic) in
            batch.append(drawn)
            if batch.count == batchSize || drawn.index == frames.count - 1 {
                try consume(exchange(&batch, with: []))
            }
        }
    }

    private var countAhead: Int {
        guard Workers.areAvailable else { return 1 }
        let frameBytes = painter.backdrop.region.area * MemoryLayout<Pixel>.size
        let countForEachCore = frameBytes < Self.smallFrameBytes ? 4 : 2
        return max(min(countForEachCore * Workers.coreCount, Self.bytesAhead / frameBytes), 1)
    }
}

/// The whole of a frame, kept up to date from the parts that a ``FramePipeline`` draws.
struct CurrentFrame {
    private(set) var surface = Surface(.empty)

    /// Whether no frame has come yet.
    var isBlank: Bool { surface.region.isEmpty }

    /// Moves on to the next frame, and returns the region in which it differs.
    @discardableResult
    mutating func update(with part: Surface) -> Region {
        guard !isBlank else {
            surface = part
            return part.region
        }
        let changes = part.changes(from: surface)
        surface.copy(changes, from: part)
        return changes
    }
}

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

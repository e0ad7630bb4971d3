import GlyphPixels

/// Puts compressed pictures together as the frames of an APNG.
struct APNGWriter {
    struct Frame {
        let png: PNG
        let region: Region
        /// Whether it is laid over the frame before. If not, it replaces its region.
        let isBlended: Bool
    }

    /// `nil` plays for ever.
    private let plays: Int?
    private let ticksPerSecond: Int
    /// The signature and the chunks that come before the first frame's data.
    private var head: [UInt8] = []
    private var body: [UInt8] = []
    private var frameCount = 0
    /// The `fcTL` and `fdAT` chunks are numbered in one sequence.
    private var sequenceNumber = 0
    private var queue = FrameQueue<Frame>()

    init(plays: Int?, ticksPerSecond: Int) {
        self.plays = plays
        self.ticksPerSecond = ticksPerSecond
    }

    /// With no frame, the one before stays longer.
    mutating func add(_ frame: Frame?, delay: Int) {
        if let finished = queue.add(frame, delay: delay) { write(finished) }
    }

    mutating func finish() -> [UInt8] {
        if let last = queue.release() { write(last) }
        let forEver = 0
        let counts = [frameCount, plays ?? forEver].flatMap { $0.bigEndianBytes(count: 4) }
        return head + PNGChunk(type: "acTL", data: counts).bytes + body + PNGChunk.end.bytes
    }

    private mutating func write(_ timed: FrameQueue<Frame>.TimedFrame) {
        for delay in timed.delays {
            writeFrameControl(for: timed.frame, delay: delay)
            // The first frame is also the plain PNG that other readers show, so it gives the file its header.
            if frameCount == 0 {
                head = timed.frame.png.head
                body += PNGChunk(type: "IDAT", data: timed.frame.png.data).bytes
            } else {
                body += PNGChunk(type: "fdAT", data: takeSequenceNumber() + timed.frame.png.data).bytes
            }
            frameCount += 1
        }
    }

    private mutating func writeFrameControl(for frame: Frame, delay: Int) {
        let region = frame.region
        let place = [
            region.columns.count, region.rows.count, region.columns.lowerBound, region.rows.lowerBound,
        ]
        let staysAfterwards: UInt8 = 0
        var data = takeSequenceNumber()
        data += place.flatMap { $0.bigEndianBytes(count: 4) }
        data += delay.bigEndianBytes(count: 2)
        data += ticksPerSecond.bigEndianBytes(count: 2)
        data += [staysAfterwards, frame.isBlended ? 1 : 0]
        body += PNGChunk(type: "fcTL", data: data).bytes
    }

    private mutating func takeSequenceNumber() -> [UInt8] {
        defer { sequenceNumber += 1 }
        return sequenceNumber.bigEndianBytes(count: 4)
    }
}

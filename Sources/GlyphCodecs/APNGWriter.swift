import GlyphPixels

/// Puts PNG files together as the frames of an APNG. libpng has no support for the format's own chunks.
struct APNGWriter {
    private struct Frame {
        let png: [UInt8]
        let region: Region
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

    /// Adds the picture of a region that has changed. With none, the frame before stays longer.
    mutating func add(png: [UInt8]?, at region: Region, delay: Int) {
        let frame = png.map { Frame(png: $0, region: region) }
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
            writeFrameControl(region: timed.frame.region, delay: delay)
            if frameCount == 0 {
                writeFirstFrame(timed.frame.png)
            } else {
                writeLaterFrame(timed.frame.png)
            }
            frameCount += 1
        }
    }

    private mutating func writeFrameControl(region: Region, delay: Int) {
        let place = [
            region.columns.count, region.rows.count, region.columns.lowerBound, region.rows.lowerBound,
        ]
        let staysAfterwards: UInt8 = 0
        let replacesWhatIsBeneath: UInt8 = 0
        var data = takeSequenceNumber()
        data += place.flatMap { $0.bigEndianBytes(count: 4) }
        data += delay.bigEndianBytes(count: 2)
        data += ticksPerSecond.bigEndianBytes(count: 2)
        data += [staysAfterwards, replacesWhatIsBeneath]
        body += PNGChunk(type: "fcTL", data: data).bytes
    }

    /// The first frame is also the plain PNG that other readers show, so it gives the file its header.
    private mutating func writeFirstFrame(_ png: [UInt8]) {
        head = Array(png.prefix(PNGChunk.signatureLength))
        for chunk in PNGChunk.all(in: png) {
            switch chunk.type {
            case "IDAT": body += chunk.bytes
            case "IEND": break
            default: head += chunk.bytes
            }
        }
    }

    private mutating func writeLaterFrame(_ png: [UInt8]) {
        for chunk in PNGChunk.all(in: png) where chunk.type == "IDAT" {
            let data = takeSequenceNumber() + Array(chunk.data)
            body += PNGChunk(type: "fdAT", data: data).bytes
        }
    }

    private mutating func takeSequenceNumber() -> [UInt8] {
        defer { sequenceNumber += 1 }
        return sequenceNumber.bigEndianBytes(count: 4)
    }
}

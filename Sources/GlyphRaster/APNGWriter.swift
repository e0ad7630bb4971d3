import CGlyphZlib

/// Puts PNG files together as the frames of an APNG. libpng has no support for the format's own chunks.
struct APNGWriter {
    private let plays: Int?
    /// The signature and the chunks that come before the first frame's data.
    private var head: [UInt8] = []
    private var body: [UInt8] = []
    private var frameCount = 0
    private var sequence = 0
    private var queue = FrameQueue<(png: [UInt8], region: Region)>()

    init(plays: Int?) { self.plays = plays }

    /// Adds the picture of a region that has changed. With none, the frame before stays longer.
    mutating func add(png: [UInt8]?, at region: Region, delay: Int) {
        write(queue.add(png.map { ($0, region) }, delay: delay))
    }

    mutating func finish() -> [UInt8] {
        write(queue.release())
        return head + Self.chunk("acTL", Self.bytes([frameCount, plays ?? 0])) + body + Self.chunk("IEND", [])
    }

    private mutating func write(_ showing: FrameQueue<(png: [UInt8], region: Region)>.Showing?) {
        guard let ((png, region), delays) = showing else { return }
        for delay in delays {
            let place = [
                sequence, region.columns.count, region.rows.count, region.columns.lowerBound,
                region.rows.lowerBound,
            ]
            // The last two bytes say that the frame stays afterwards, and replaces what is beneath it.
            body += Self.chunk("fcTL", Self.bytes(place + [delay << 16 | 100]) + [0, 0])
            sequence += 1
            copyChunks(of: png)
            frameCount += 1
        }
    }

    private mutating func copyChunks(of png: [UInt8]) {
        var start = 8
        if frameCount == 0 { head = Array(png[..<start]) }
        while start + 12 <= png.count {
            let end = start + 12 + png[start..<start + 4].reduce(0) { $0 << 8 | Int($1) }
            switch (String(decoding: png[start + 4..<start + 8], as: UTF8.self), frameCount) {
            case ("IDAT", 0): body += png[start..<end]
            case ("IDAT", _):
                body += Self.chunk("fdAT", Self.bytes([sequence]) + png[start + 8..<end - 4])
                sequence += 1
            case (let type, 0) where type != "IEND": head += png[start..<end]
            default: break
            }
            start = end
        }
    }

    static func chunk(_ type: String, _ data: [UInt8]) -> [UInt8] {
        let content = Array(type.utf8) + data
        return bytes([data.count]) + content + bytes([Int(crc32(0, content, uInt(content.count)))])
    }

    private static func bytes(_ numbers: [Int]) -> [UInt8] {
        numbers.flatMap { number in [24, 16, 8, 0].map { UInt8(truncatingIfNeeded: number >> $0) } }
    }
}

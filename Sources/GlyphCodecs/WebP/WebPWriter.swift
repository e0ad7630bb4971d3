import CGlyphWebP
import GlyphPixels
import GlyphSupport

/// Puts patches together as an animated WebP, with libwebp's muxer. Delays are in milliseconds.
struct WebPWriter {
    static let longestSide = Int(WEBP_MAX_DIMENSION)

    private var queue = FrameQueue<WebPPatch>()
    private var frames: [FrameQueue<WebPPatch>.TimedFrame] = []

    /// With no patch, the frame before stays longer.
    mutating func add(_ patch: WebPPatch?, delay: Int) {
        if let finished = queue.add(patch, delay: delay) { frames.append(finished) }
    }

    /// - Parameter plays: `nil` plays for ever.
    mutating func finish(size: Region, plays: Int?) throws(Diagnostic) -> [UInt8] {
        if let last = queue.release() { frames.append(last) }
        if frames.count == 1 { return frames[0].frame.file }
        guard let container = WebPMuxNew() else { throw Diagnostic("libwebp ran out of memory") }
        defer { WebPMuxDelete(container) }
        for timed in frames {
            for delay in timed.delays { try Self.push(timed.frame, delay: delay, onto: container) }
        }
        var animation = WebPMuxAnimParams(bgcolor: 0, loop_count: Int32(plays ?? 0))
        try Self.require(WebPMuxSetAnimationParams(container, &animation))
        try Self.require(WebPMuxSetCanvasSize(container, Int32(size.columns.count), Int32(size.rows.count)))
        var file = WebPData()
        defer { WebPDataClear(&file) }
        try Self.require(WebPMuxAssemble(container, &file))
        return Array(UnsafeBufferPointer(start: file.bytes, count: file.size))
    }

    private static func push(_ patch: WebPPatch, delay: Int, onto container: OpaquePointer) throws(Diagnostic)
    {
        var frame = WebPMuxFrameInfo()
        frame.id = WEBP_CHUNK_ANMF
        frame.x_offset = Int32(patch.region.columns.lowerBound)
        frame.y_offset = Int32(patch.region.rows.lowerBound)
        frame.duration = Int32(delay)
        frame.dispose_method = WEBP_MUX_DISPOSE_NONE
        frame.blend_method = patch.isBlended ? WEBP_MUX_BLEND : WEBP_MUX_NO_BLEND
        let status = patch.file.withUnsafeBufferPointer { file in
            frame.bitstream = WebPData(bytes: file.baseAddress, size: file.count)
            let copiesData: Int32 = 1
            return WebPMuxPushFrame(container, &frame, copiesData)
        }
        try require(status)
    }

    private static func require(_ status: WebPMuxError) throws(Diagnostic) {
        guard status != WEBP_MUX_OK else { return }
        throw Diagnostic("libwebp cannot put the frames together, and gives error \(status.rawValue)")
    }
}

import CGlyphWebP
import GlyphGraphics
import GlyphPixels
import GlyphSupport

extension Raster {
    /// Lossless, unless the scene has a photo.
    package func webp() throws(Diagnostic) -> [UInt8] {
        guard max(frame.columns.count, frame.rows.count) <= WebPWriter.longestSide else {
            throw Diagnostic(
                "a WebP has at most \(WebPWriter.longestSide.grouped) px a side",
                hint: "lower the scale or the size",
                remedy: .lowerTheScale)
        }
        let schedule = try schedule(by: .thousandths)
        let painter = try source.painter(matte: nil)
        var file = WebPWriter()
        var current = CurrentFrame()
        let pipeline = FramePipeline(painter: painter, options: options)
        let frames = try schedule.frames()
        try pipeline.forEachBatch(of: frames) { batch throws(Diagnostic) in
            let changes = batch.map { WebPPatch.Change(to: $0.part, updating: &current) }
            let patches = try changes.concurrentMap { change throws(Diagnostic) -> WebPPatch? in
                guard let change else { return nil }
                return try WebPPatch(change, isLossy: painter.hasPhotos)
            }
            for (drawn, patch) in zip(batch, patches) { file.add(patch, delay: drawn.delay) }
        }
        return BinaryMark.marked(try file.finish(size: frame, plays: schedule.plays))
    }
}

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

/// What an animated WebP stores for one frame: a still WebP of the part that has changed.
struct WebPPatch: Sendable {
    /// The region of a patch, in two frames.
    struct Change: Sendable {
        /// It may be larger than the region. The first frame has none.
        let before: Surface?
        let after: Surface

        /// `nil` if the next frame is like the current one.
        init?(to part: Surface, updating current: inout CurrentFrame) {
            before = current.isBlank ? nil : current.surface.cropped(to: part.region.withEvenOrigin)
            let changes = current.update(with: part)
            guard !changes.isEmpty else { return nil }
            after = current.surface.cropped(to: changes.withEvenOrigin)
        }
    }

    let region: Region
    let file: [UInt8]
    /// Whether it is laid over the frame before. If not, it replaces its region.
    let isBlended: Bool

    /// Of 100. At a lower one, a patch would stand out from the photo around it.
    private static let lossyQuality: Float = 90
    /// Of 9. Higher ones take several times as long, and save a few percent.
    private static let losslessEffort: Int32 = 1

    init(_ change: Change, isLossy: Bool) throws(Diagnostic) {
        region = change.after.region
        var grid = change.after.grid(of: region)
        // Each lossy coding of a photo differs a little, so what has not changed is left clear, and cannot crawl.
        if isLossy, let before = change.before,
            let sparse = Self.changes(in: grid, from: before.grid(of: region))
        {
            grid = sparse
            isBlended = true
        } else {
            isBlended = false
        }
        file = try Self.encode(grid, isLossy: isLossy)
    }

    /// The pixels that have changed, with the others clear; `nil` if blending could not give some new pixel.
    private static func changes(in grid: PixelGrid, from previous: PixelGrid) -> PixelGrid? {
        var sparse = grid
        for index in grid.pixels.indices {
            if grid.pixels[index] == previous.pixels[index] {
                sparse.pixels[index] &= 0x00FF_FFFF
            } else if grid.pixels[index] >> 24 < 255 {
                return nil
            }
        }
        return sparse
    }

    private static func encode(_ grid: PixelGrid, isLossy: Bool) throws(Diagnostic) -> [UInt8] {
        var settings = WebPConfig()
        WebPConfigPreset(&settings, WEBP_PRESET_DEFAULT, lossyQuality)
        if !isLossy { WebPConfigLosslessPreset(&settings, losslessEffort) }

        var picture = WebPPicture()
        WebPPictureInit(&picture)
        defer { WebPPictureFree(&picture) }
        picture.use_argb = 1
        picture.width = Int32(grid.width)
        picture.height = Int32(grid.height)
        var output = WebPMemoryWriter()
        WebPMemoryWriterInit(&output)
        defer { WebPMemoryWriterClear(&output) }

        let isEncoded = grid.pixels.withUnsafeBytes { pixels in
            withUnsafeMutablePointer(to: &output) { output in
                picture.writer = WebPMemoryWrite
                picture.custom_ptr = UnsafeMutableRawPointer(output)
                let bytes = pixels.baseAddress?.assumingMemoryBound(to: UInt8.self)
                let rowBytes = Int32(grid.width * MemoryLayout<UInt32>.size)
                return WebPPictureImportRGBA(&picture, bytes, rowBytes) != 0
                    && WebPEncode(&settings, &picture) != 0
            }
        }
        guard isEncoded else {
            throw Diagnostic("libwebp cannot encode a frame, and gives error \(picture.error_code.rawValue)")
        }
        return Array(UnsafeBufferPointer(start: output.mem, count: output.size))
    }
}

extension Region {
    /// The left and top edges of a WebP's frame must be even.
    fileprivate var withEvenOrigin: Region {
        Region(
            columns: (columns.lowerBound & ~1)..<columns.upperBound,
            rows: (rows.lowerBound & ~1)..<rows.upperBound)
    }
}

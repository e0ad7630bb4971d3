import CGlyphWebP
import GlyphGraphics
import GlyphPixels
import GlyphSupport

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

import CGlyphWebP
import GlyphPixels
import GlyphSupport

/// What an animated WebP stores for one frame: a still WebP of the part that has changed.
struct WebPPatch: Sendable {
    let region: Region
    let file: [UInt8]
    /// Whether it is laid over the frame before. If not, it replaces its region.
    let isBlended: Bool

    /// Of 100. From 25 on, libwebp weighs the ways to code a picture. That takes twice as long, and saves about a tenth of a
    /// patch that is not blended, and little of one that is.
    private static let (usualEffort, effortThatWeighs): (Float, Float) = (20, 30)
    private static let mostPixelsToWeigh = 100_000

    /// - Parameter quality: With `nil`, the coding loses nothing.
    init(_ patch: PicturePatch, lossyAt quality: Quality?) throws(Diagnostic) {
        region = patch.picture.region
        isBlended = patch.isBlended
        var settings = WebPConfig()
        WebPConfigPreset(&settings, WEBP_PRESET_DEFAULT, Float(quality?.level ?? 0))
        if quality == nil {
            settings.lossless = 1
            settings.method = 1
            let isWorthWeighing = !isBlended && region.area <= Self.mostPixelsToWeigh
            settings.quality = isWorthWeighing ? Self.effortThatWeighs : Self.usualEffort
            // Clear pixels are all alike already.
            settings.exact = 1
        }
        var words = Self.words(of: patch.picture)
        for (index, isShown) in (patch.shownPixels ?? []).enumerated() where !isShown {
            words[index] &= 0x00FF_FFFF
        }
        file = try Self.encode(&words, of: region, with: settings)
    }

    /// Straight alpha, red, green and blue, from the highest byte down.
    private static func words(of picture: StoredPicture) -> [UInt32] {
        func word(_ pixel: Pixel) -> UInt32 {
            let bits = pixel.straightBits
            return bits & 0xFF00_FF00 | (bits & 0xFF) << 16 | (bits >> 16) & 0xFF
        }
        switch picture {
        case .full(let surface):
            return surface.pixels.map(word)
        case .indexed(let indices, _, let colors):
            let table = colors.map(word)
            return [UInt32](unsafeUninitializedCapacity: indices.count) { words, count in
                table.withUnsafeBufferPointer { table in
                    for (place, index) in indices.enumerated() { words[place] = table[Int(index)] }
                }
                count = indices.count
            }
        }
    }

    private static func encode(_ words: inout [UInt32], of region: Region, with settings: WebPConfig)
        throws(Diagnostic) -> [UInt8]
    {
        var settings = settings
        var picture = WebPPicture()
        WebPPictureInit(&picture)
        defer { WebPPictureFree(&picture) }
        picture.use_argb = 1
        picture.width = Int32(region.columns.count)
        picture.height = Int32(region.rows.count)
        picture.argb_stride = picture.width
        var output = WebPMemoryWriter()
        WebPMemoryWriterInit(&output)
        defer { WebPMemoryWriterClear(&output) }

        let isEncoded = words.withUnsafeMutableBufferPointer { words in
            withUnsafeMutablePointer(to: &output) { output in
                picture.argb = words.baseAddress
                picture.writer = WebPMemoryWrite
                picture.custom_ptr = UnsafeMutableRawPointer(output)
                return WebPEncode(&settings, &picture) != 0
            }
        }
        guard isEncoded else {
            throw Diagnostic("libwebp cannot encode a frame, and gives error \(picture.error_code.rawValue)")
        }
        return Array(UnsafeBufferPointer(start: output.mem, count: output.size))
    }
}

import CGlyphCodecs
import CGlyphColorProfiles
import CGlyphPNG
import CGlyphWebP
import GlyphGraphics
import GlyphPlatform
import GlyphSupport

extension PixelGrid {
    /// The most by which one step shrinks a side. Beyond it, the sums of libwebp's rescaler could overflow.
    private static let greatestStep = 64

    /// A part of the picture at another size. Each new pixel is the mean of all that it covers.
    ///
    /// - Parameter part: In pixels. Its edges need not lie between two.
    consuming func scaled(_ part: Rect, toWidth newWidth: Int, height newHeight: Int) throws(Diagnostic)
        -> PixelGrid
    {
        let whole = part.integral.intersection(Rect(width: Double(width), height: Double(height)))
        let scale = Point(Double(newWidth) / part.width, Double(newHeight) / part.height)
        // Whole pixels are scaled, and what they have beyond the part is cut off afterwards.
        let wideWidth = max(Int((whole.width * scale.x).rounded()), newWidth)
        let wideHeight = max(Int((whole.height * scale.y).rounded()), newHeight)
        let wide = try rescaled(whole, toWidth: wideWidth, height: wideHeight)
        if wideWidth == newWidth, wideHeight == newHeight { return wide }
        let left = Int(((part.minX - whole.minX) * scale.x).rounded()).clamped(to: 0...wideWidth - newWidth)
        let top = Int(((part.minY - whole.minY) * scale.y).rounded()).clamped(to: 0...wideHeight - newHeight)
        return PixelGrid(
            copying: wide.pixels[(top * wideWidth + left)...], stride: wideWidth, width: newWidth,
            height: newHeight)
    }

    /// - Parameter part: Has whole edges.
    private consuming func rescaled(_ part: Rect, toWidth newWidth: Int, height newHeight: Int)
        throws(Diagnostic) -> PixelGrid
    {
        var picture = WebPPicture()
        WebPPictureInit(&picture)
        defer { WebPPictureFree(&picture) }
        picture.use_argb = 1
        picture.width = Int32(part.width)
        picture.height = Int32(part.height)
        picture.argb_stride = Int32(width)
        let start = Int(part.minY) * width + Int(part.minX)

        let result: PixelGrid? = pixels.withUnsafeMutableBufferPointer { pixels in
            // The rescaler asks only that alpha be the highest byte.
            picture.argb = pixels.baseAddress?.advanced(by: start)
            while Int(picture.width) != newWidth || Int(picture.height) != newHeight {
                let stepWidth = max(newWidth, Int(picture.width) / Self.greatestStep)
                let stepHeight = max(newHeight, Int(picture.height) / Self.greatestStep)
                guard WebPPictureRescale(&picture, Int32(stepWidth), Int32(stepHeight)) != 0 else {
                    return nil
                }
            }
            let stride = Int(picture.argb_stride)
            let rows = UnsafeBufferPointer(start: picture.argb, count: (newHeight - 1) * stride + newWidth)
            return PixelGrid(copying: rows, stride: stride, width: newWidth, height: newHeight)
        }
        guard let result else { throw Diagnostic("there is not enough memory") }
        return result
    }

    /// - Parameter stride: How far apart the rows of `source` start.
    private init<Pixels: RandomAccessCollection<UInt32>>(
        copying source: Pixels, stride: Int, width: Int, height: Int
    ) {
        self.init(width: width, height: height)
        for y in 0..<height {
            pixels.replaceSubrange(
                y * width..<(y + 1) * width, with: source.dropFirst(y * stride).prefix(width))
        }
    }

    /// Converts the pixels from the colours of their file to sRGB. A profile that cannot be used counts as none, as
    /// it does in a browser.
    mutating func convertToSRGB(from header: PhotoHeader) {
        let isConverted = applyProfile(of: header)
        guard header.isCMYK else { return }
        pixels = pixels.map { isConverted ? $0 | 0xFF00_0000 : Self.color(ofInks: $0) }
    }

    private mutating func applyProfile(of header: PhotoHeader) -> Bool {
        let profile = header.profile
        guard header.codedSpace != nil || !profile.isEmpty,
            let source = header.codedSpace?.makeProfile()
                ?? cmsOpenProfileFromMem(profile, UInt32(profile.count))
        else { return false }
        defer { cmsCloseProfile(source) }
        let isForGrey = cmsGetColorSpace(source) == cmsSigGrayData
        guard header.isGrey || !isForGrey else { return false }
        let target = cmsCreate_sRGBProfile()
        defer { cmsCloseProfile(target) }

        let lightFormat = isForGrey ? glyph_cms_gray : glyph_cms_rgba
        let format = header.isCMYK ? glyph_cms_inverted_cmyk : lightFormat
        guard
            let transform = cmsCreateTransform(
                source, format, target, glyph_cms_rgba, UInt32(INTENT_PERCEPTUAL), 0)
        else { return false }
        defer { cmsDeleteTransform(transform) }
        // In place, so the fourth byte of each pixel stays as it is.
        pixels.withUnsafeMutableBufferPointer { pixels in
            cmsDoTransform(transform, pixels.baseAddress, pixels.baseAddress, UInt32(pixels.count))
        }
        return true
    }

    /// What the inks leave of white, each by itself. A byte of 255 is no ink.
    private static func color(ofInks inks: UInt32) -> UInt32 {
        let leftByBlack = inks >> 24
        func level(at shift: UInt32) -> UInt32 {
            let leftByInk = (inks >> shift) & 255
            return ((leftByInk * leftByBlack + 127) / 255) << shift
        }
        return level(at: 0) | level(at: 8) | level(at: 16) | 0xFF00_0000
    }

    /// An embedded picture has two pixels to a px, which hides more loss than this quality has.
    private static let jpegQuality = 75
    /// A flat picture, such as a logo, is worth this many times the bytes of a JPEG, which would smear its edges.
    private static let worthOfPNG = 2

    /// A JPEG for a photo, and a PNG for a picture that is flat or has clear parts.
    ///
    /// - Parameter mayBeFlat: False saves making a PNG only to learn its size.
    func smallFile(mayBeFlat: Bool) throws(Diagnostic) -> PictureFile {
        guard isOpaque else { return try png() }
        let jpeg = PictureFile(try jpeg(quality: Self.jpegQuality, keepsEdgesSharp: false), kind: .jpeg)
        guard mayBeFlat else { return jpeg }
        let png = try png()
        return png.bytes.count <= Self.worthOfPNG * jpeg.bytes.count ? png : jpeg
    }

    /// The alpha is left out.
    ///
    /// - Parameter keepsEdgesSharp: Whether colour is stored for each pixel, which coloured letters need.
    package func jpeg(quality: Int, keepsEdgesSharp: Bool) throws(Diagnostic) -> [UInt8] {
        var bytes: UnsafeMutablePointer<UInt8>?
        var count: UInt = 0
        defer { free(bytes) }
        try GlyphFault.check {
            glyph_jpeg_encode(
                pixels, UInt32(width), UInt32(height), Int32(quality), keepsEdgesSharp, &bytes, &count, &$0)
        }
        return Array(UnsafeBufferPointer(start: bytes, count: Int(count)))
    }

    private func png() throws(Diagnostic) -> PictureFile {
        var image = png_image()
        image.version = png_uint_32(PNG_IMAGE_VERSION)
        image.width = png_uint_32(width)
        image.height = png_uint_32(height)
        image.format = glyph_png_format_rgba
        var count = glyph_png_size_bound(&image)
        var bytes = [UInt8](repeating: 0, count: count)
        guard png_image_write_to_memory(&image, &bytes, &count, 0, pixels, 0, nil) != 0 else {
            throw Diagnostic("there is not enough memory")
        }
        return PictureFile(Array(bytes.prefix(count)), kind: .png)
    }
}

import CGlyphWebP
import GlyphGraphics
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
}

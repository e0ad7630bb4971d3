import GlyphMotion
import GlyphPhoto
import GlyphPixels
import GlyphSupport

extension Raster {
    /// What is clear shows the matte.
    package func jpeg(at moment: Moment) throws(Diagnostic) -> [UInt8] {
        let grid = try still(at: moment, matte: options.matte.opaque).surface.grid(of: frame)
        let quality = Int(options.quality.level.rounded())
        return BinaryMark.marked(
            try grid.jpeg(quality: quality, keepsEdgesSharp: options.quality >= Self.leastSharpQuality))
    }

    /// Below this, colour is stored for blocks of 2 by 2 pixels, as the bytes that it saves are better spent on the rest.
    private static let leastSharpQuality = Quality(50)
}

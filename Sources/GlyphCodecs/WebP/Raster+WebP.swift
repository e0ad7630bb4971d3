import GlyphPixels
import GlyphSupport

extension Raster {
    /// Below the highest quality, a photo is coded as the frame of a video is.
    package func webp() throws(Diagnostic) -> [UInt8] {
        guard max(frame.columns.count, frame.rows.count) <= WebPWriter.longestSide else {
            throw Diagnostic(
                "a WebP has at most \(WebPWriter.longestSide.grouped) px a side",
                hint: "lower the scale or the size",
                remedy: .lowerTheScale)
        }
        let film = try Film(schedule(by: .thousandths), painter: source.painter(matte: nil))
        let quality = options.quality
        let isLossy = film.painter.hasPhotos && quality < .highest
        func file(finding patch: (FramePipeline.DrawnFrame) -> PicturePatch?) throws(Diagnostic) -> [UInt8] {
            var file = WebPWriter()
            try FramePipeline(painter: film.painter, options: options).compress(film.frames, finding: patch) {
                patch throws(Diagnostic) in
                try WebPPatch(patch, lossyAt: isLossy ? quality : nil)
            } write: { patch, delay in
                file.add(patch, delay: delay)
            }
            return BinaryMark.marked(try file.finish(size: frame, plays: film.plays))
        }
        if isLossy {
            var finder = LossyPatchFinder()
            return try file { finder.patch(to: $0) }
        }
        guard film.frames.count == 1 else { return try film.file(quality: quality, file) }
        return try file { drawn in
            PicturePatch(
                picture: StoredPicture(drawn.parts[0], quality: quality, hasPhotos: film.painter.hasPhotos))
        }
    }
}

import GlyphPixels
import GlyphSupport

extension Raster {
    /// Exact at the highest quality. Below that, a photo is coded as a video's frame is, and all else has a palette.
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
        guard film.frames.count > 1 else {
            return try file {
                PicturePatch(picture: StoredPicture($0.parts[0], quality: quality, hasPhotos: false))
            }
        }
        return try quality == .highest ? film.exactFile(file) : film.indexedFile(quality: quality, file)
    }
}

/// Each lossy coding of a photo differs a little, so what has not changed is left clear, and cannot crawl.
private struct LossyPatchFinder {
    private var current = CurrentFrame()

    mutating func patch(to drawn: FramePipeline.DrawnFrame) -> PicturePatch? {
        let before =
            current.isBlank
            ? nil : current.surface.cropped(to: drawn.parts.map(\.region).union.withEvenOrigin)
        let region = current.update(with: drawn.parts).region.withEvenOrigin
        guard !region.isEmpty else { return nil }
        let after = current.surface.cropped(to: region)
        guard let before = before?.cropped(to: region) else { return PicturePatch(picture: .full(after)) }
        let hasChanged = zip(after.pixels, before.pixels).map { $0 != $1 }
        // What is laid over a pixel cannot make it clearer.
        let mayBlend = zip(after.pixels, hasChanged).allSatisfy { pixel, hasChanged in
            !hasChanged || pixel.alpha == 255
        }
        return PicturePatch(
            picture: .full(after), isBlended: mayBlend, shownPixels: mayBlend ? hasChanged : nil)
    }
}

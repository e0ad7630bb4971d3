import GlyphGraphics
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

import GlyphMotion
import GlyphPixels
import GlyphSupport

extension Raster {
    /// - Parameter matte: `nil` keeps the alpha.
    package func png(at moment: Moment, matte: Matte? = nil) throws(Diagnostic) -> [UInt8] {
        let still = try still(at: moment, matte: matte)
        let picture = StoredPicture(still.surface, quality: options.quality, hasPhotos: still.hasPhotos)
        return BinaryMark.marked(try PNG(picture).file)
    }

    package func apng() throws(Diagnostic) -> [UInt8] {
        let schedule = try schedule(
            by: options.framesPerSecond > Self.highestGIFFrameRate ? .thousandths : .hundredths)
        let film = try Film(schedule, painter: source.painter(matte: nil))
        let isOpaque = film.painter.backdrop.isOpaque
        func file(finding patch: (FramePipeline.DrawnFrame) -> PicturePatch?) throws(Diagnostic) -> [UInt8] {
            var file = APNGWriter(plays: film.plays, ticksPerSecond: Int(schedule.clock.ticksPerSecond))
            try FramePipeline(painter: film.painter, options: options).compress(film.frames, finding: patch) {
                patch throws(Diagnostic) in
                APNGWriter.Frame(
                    png: try PNG(patch.picture, mayDropAlpha: isOpaque), region: patch.picture.region,
                    isBlended: patch.isBlended)
            } write: { frame, delay in
                file.add(frame, delay: delay)
            }
            return BinaryMark.marked(file.finish())
        }
        return try film.file(quality: options.quality, file)
    }
}

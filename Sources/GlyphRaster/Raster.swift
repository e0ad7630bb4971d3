import GlyphPlatform
import GlyphScene
import GlyphSupport

/// A scene as pixels: a PNG, an APNG or a GIF.
package struct Raster: Sendable {
    package struct Options: Sendable {
        /// Pixels for each px.
        package var scale = 2.0
        package var framesPerSecond = 25.0
        /// The most colours that a GIF may have.
        package var colorLimit = 255
        /// Whether the first frame must be the finished heading, for mail clients that show no other.
        package var opensOnStill = false
        /// Called as frames are finished, with the part that is done.
        package var progress: (@Sendable (Double) -> Void)?

        package init() {}
    }

    /// No frame is shorter than two hundredths of a second.
    package static let highestFrameRate = 50.0

    /// A frame, with the region in which it differs from the one before.
    private typealias Drawn = (surface: Surface, changes: Region, delay: Int)

    private let scene: Scene
    private let options: Options
    private let frame: Region

    package init(_ scene: Scene, options: Options) throws(Diagnostic) {
        let (width, height) = (
            max((Double(scene.size.width) * options.scale).rounded(), 1),
            max((Double(scene.size.height) * options.scale).rounded(), 1)
        )
        guard max(width, height) <= Double(Limits.rasterSide) else {
            throw Diagnostic(
                "the picture would be \(width.decimal())x\(height.decimal()), past the limit of \(Limits.rasterSide.grouped) px a side",
                hint: "lower the scale or the size, or wrap the text", remedy: .lowerTheScale)
        }
        (self.scene, self.options, frame) = (
            scene, options, Region(columns: 0..<Int(width), rows: 0..<Int(height))
        )
    }

    package func png(at moment: Moment) throws(Diagnostic) -> [UInt8] {
        try PNG.encode(
            Painter(scene, frame: frame, matte: .clear).draw(moment), region: frame)
    }

    package func apng() throws(Diagnostic) -> [UInt8] {
        let (frames, plays) = try film()
        let painter = try Painter(scene, frame: frame, matte: .clear)
        var file = APNGWriter(plays: plays)
        try draw(frames, with: painter) { batch throws(Diagnostic) in
            let files = try batch.concurrentMap { drawn throws(Diagnostic) in
                drawn.changes.isEmpty ? nil : try PNG.encode(drawn.surface, region: drawn.changes)
            }
            for (drawn, png) in zip(batch, files) {
                file.add(png: png, at: drawn.changes, delay: drawn.delay)
            }
        }
        return file.finish()
    }

    package func gif() throws(Diagnostic) -> [UInt8] {
        let (frames, plays) = try film()
        let painter = try Painter(scene, frame: frame, matte: .white)
        // A few frames, spread over those that differ, show which colours the film needs.
        let step = (frames.count + 5) / 6
        let census = try stride(from: 0, to: frames.count, by: step).map { frames[$0].moment }
            .concurrentMap { moment throws(Diagnostic) in ColorCensus(try painter.draw(moment)) }
        let palette = Palette(
            census.reduce(ColorCensus(painter.backdrop)) { $0.merged(with: $1) }, limit: options.colorLimit)
        let file = try GIFWriter(size: frame, palette: palette.colors, plays: plays)
        var differ = FrameDiffer(palette: palette, backdrop: painter.backdrop)
        var remaining = frames.count
        var writing: BackgroundTask<Void>?
        try draw(frames, with: painter) { batch throws(Diagnostic) in
            let patches = batch.map { surface, changes, delay in
                remaining -= 1
                return (
                    differ.patch(to: surface, changedIn: changes, isExact: remaining == 0 || delay > 20),
                    delay
                )
            }
            try writing?.wait()
            writing = BackgroundTask { () throws(Diagnostic) in
                for (patch, delay) in patches { try file.add(patch, delay: delay) }
            }
        }
        try writing?.wait()
        return try file.finish()
    }

    private func film() throws(Diagnostic) -> (frames: [FrameSchedule.Frame], plays: Int?) {
        let film = FrameSchedule(
            scene, framesPerSecond: options.framesPerSecond, opensOnStill: options.opensOnStill)
        guard film.frameCount * Double(frame.area) <= Limits.rasterPixels else {
            throw Diagnostic(
                "\(film.frameCount.decimal()) frames of \(frame.columns.count)x\(frame.rows.count) are past the limit of 4 billion pixels",
                hint: "lower the frame rate, the scale or the repeats", remedy: .drawFewerFrames)
        }
        return (film.frames, film.plays)
    }

    /// Draws frames on all cores, a few at a time, so that memory does not grow with their number.
    private func draw(
        _ frames: [FrameSchedule.Frame], with painter: Painter,
        consume: ([Drawn]) throws(Diagnostic) -> Void
    )
        throws(Diagnostic)
    {
        let size = max(min(2 * sysconf(Int32(_SC_NPROCESSORS_ONLN)), (128 << 20) / (4 * frame.area)), 1)
        let batches = stride(from: 0, to: frames.count, by: size).map { Array(frames[$0...].prefix(size)) }
        @Sendable func draw(_ batch: [FrameSchedule.Frame], after previous: Surface?) throws(Diagnostic)
            -> [Drawn]
        {
            let surfaces = try batch.concurrentMap { frame throws(Diagnostic) in
                try painter.draw(frame.moment)
            }
            return batch.indices.map { index in
                (
                    surfaces[index],
                    (index > 0 ? surfaces[index - 1] : previous).map(surfaces[index].changes) ?? frame,
                    batch[index].delay
                )
            }
        }
        var ready = try draw(batches[0], after: nil)
        for index in batches.indices {
            // Frames must be encoded in order, so the next are drawn meanwhile.
            let next = BackgroundTask { [last = ready.last?.surface] () throws(Diagnostic) -> [Drawn] in
                index + 1 < batches.count ? try draw(batches[index + 1], after: last) : []
            }
            try consume(ready)
            ready = try next.wait()
            options.progress?(Double(index + 1) / Double(batches.count))
        }
    }
}

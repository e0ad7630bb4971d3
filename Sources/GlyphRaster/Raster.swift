import GlyphScene
import GlyphSupport

/// A scene as pixels: a PNG, an APNG or a GIF.
package struct Raster: Sendable {
    package struct Options: Sendable {
        /// Pixels for each px.
        package var scale: Double
        package var framesPerSecond: Double
        /// The most colours that a GIF may have. One more index is kept for transparency.
        package var colorLimit = 255
        /// Whether the first frame must be the finished heading, for mail clients that show no other.
        package var opensOnStill = false
        /// The most pixels that one frame may have.
        package var pixelLimit = Limits.rasterSide * Limits.rasterSide
        /// Called as frames are finished, with the part that is done.
        package var progress: (@Sendable (Double) -> Void)?
        package var cancellation = Cancellation.never

        package init(scale: Double, framesPerSecond: Double) {
            self.scale = scale
            self.framesPerSecond = framesPerSecond
        }
    }

    package static let highestFrameRate = FrameSchedule.ticksPerSecond / FrameSchedule.shortestDelay
    /// How many frames are looked at to choose a GIF's palette.
    private static let paletteSampleCount = 6
    /// A frame that shows for more ticks than this is looked at, so it may have no error but the palette's.
    private static let longestGlimpse = 20

    private let scene: Scene
    private let options: Options
    private let frame: Region

    package init(_ scene: Scene, options: Options) throws(Diagnostic) {
        let width = max((Double(scene.size.width) * options.scale).rounded(), 1)
        let height = max((Double(scene.size.height) * options.scale).rounded(), 1)
        func tooLarge(limit: String) -> Diagnostic {
            Diagnostic(
                "the picture would be \(width.decimal())x\(height.decimal()), past the limit of \(limit)",
                hint: "lower the scale or the size, or wrap the text", remedy: .lowerTheScale)
        }
        guard max(width, height) <= Double(Limits.rasterSide) else {
            throw tooLarge(limit: "\(Limits.rasterSide.grouped) px a side")
        }
        guard width * height <= Double(options.pixelLimit) else {
            throw tooLarge(limit: options.pixelLimit.counted("pixel"))
        }
        self.scene = scene
        self.options = options
        frame = Region(columns: 0..<Int(width), rows: 0..<Int(height))
    }

    package func png(at moment: Moment) throws(Diagnostic) -> [UInt8] {
        let surface = try Painter(scene, frame: frame, matte: .clear).draw(moment)
        return try PNG.encode(surface, region: frame)
    }

    package func apng() throws(Diagnostic) -> [UInt8] {
        let schedule = try schedule()
        let painter = try Painter(scene, frame: frame, matte: .clear)
        var file = APNGWriter(plays: schedule.plays)
        try FramePipeline(painter: painter, options: options).draw(schedule.frames) {
            batch throws(Diagnostic) in
            let pictures = try batch.concurrentMap { drawn throws(Diagnostic) in
                drawn.changes.isEmpty ? nil : try PNG.encode(drawn.surface, region: drawn.changes)
            }
            for (drawn, png) in zip(batch, pictures) {
                file.add(png: png, at: drawn.changes, delay: drawn.delay)
            }
        }
        return file.finish()
    }

    package func gif() throws(Diagnostic) -> [UInt8] {
        let schedule = try schedule()
        let frames = schedule.frames
        let painter = try Painter(scene, frame: frame, matte: .white)
        let palette = try palette(for: frames, painter: painter)
        let file = try GIFWriter(size: frame, palette: palette.colors, plays: schedule.plays)
        var differ = FrameDiffer(palette: palette, backdrop: painter.backdrop)
        var remainingCount = frames.count
        var writing: BackgroundTask<Void>?
        try FramePipeline(painter: painter, options: options).draw(frames) { batch throws(Diagnostic) in
            let patches = batch.map { drawn in
                remainingCount -= 1
                let staysOnShow = remainingCount == 0 || drawn.delay > Self.longestGlimpse
                let patch = differ.patch(to: drawn.surface, changedIn: drawn.changes, isExact: staysOnShow)
                return (patch: patch, delay: drawn.delay)
            }
            // One batch is compressed while the patches of the next are found.
            try writing?.wait()
            writing = BackgroundTask { () throws(Diagnostic) in
                for (patch, delay) in patches { try file.add(patch, delay: delay) }
            }
        }
        try writing?.wait()
        return try file.finish()
    }

    private func schedule() throws(Diagnostic) -> FrameSchedule {
        let schedule = FrameSchedule(
            scene, framesPerSecond: options.framesPerSecond, opensOnStill: options.opensOnStill)
        guard schedule.frameCount * Double(frame.area) <= Limits.rasterPixels else {
            let size = "\(frame.columns.count)x\(frame.rows.count)"
            let billions = (Limits.rasterPixels / 1e9).decimal()
            throw Diagnostic(
                "\(schedule.frameCount.decimal()) frames of \(size) are past the limit of \(billions) billion pixels",
                hint: "lower the frame rate, the scale or the repeats", remedy: .drawFewerFrames)
        }
        return schedule
    }

    /// The colours that a few frames need, spread over those that differ.
    private func palette(for frames: [FrameSchedule.Frame], painter: Painter) throws(Diagnostic) -> Palette {
        let step = (frames.count + Self.paletteSampleCount - 1) / Self.paletteSampleCount
        let moments = stride(from: 0, to: frames.count, by: step).map { frames[$0].moment }
        let samples = try moments.concurrentMap { moment throws(Diagnostic) in
            ColorCensus(try painter.draw(moment))
        }
        let census = samples.reduce(ColorCensus(painter.backdrop)) { $0.merged(with: $1) }
        return Palette(census, limit: options.colorLimit)
    }
}

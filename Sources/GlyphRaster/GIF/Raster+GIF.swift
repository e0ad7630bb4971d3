import GlyphScene
import GlyphSupport

extension Raster {
    package static let highestGIFFrameRate =
        FrameSchedule.Clock.hundredths.ticksPerSecond / FrameSchedule.Clock.hundredths.shortestDelay

    /// How many frames are looked at to choose a GIF's palette, beside the last.
    private static let paletteSampleCount = 6
    /// What fades in over a photo has new colours in every frame.
    private static let paletteSampleCountOnPhoto = 20
    /// A frame that shows for more hundredths of a second than this is looked at closely.
    private static let longestGlimpse = 20

    package func gif() throws(Diagnostic) -> [UInt8] {
        let schedule = try schedule(by: .hundredths)
        let frames = try schedule.frames(unless: options.cancellation)
        let painter = try painter(matte: options.matte)
        let scenery = try painter.drawScenery()
        let census = try census(of: frames, on: scenery, painter: painter)
        let palette =
            painter.hasPhotos
            ? Palette(colors: PhotoQuantizer(census).colors(limit: options.colorLimit))
            : Palette(census, limit: options.colorLimit)
        let screen = Screen(frame: frame, palette: palette, mayHaveClearPixels: painter.mayLeaveClear)
        var differ: any PatchMaker =
            painter.hasPhotos
            ? PhotoDiffer(palette: palette, scenery: scenery, screen: screen)
            : FrameDiffer(palette: palette, backdrop: scenery, screen: screen)
        let file = try GIFWriter(
            size: frame, palette: palette.colors, plays: schedule.plays, isOpaque: !painter.mayLeaveClear)

        var current = CurrentFrame()
        var remainingCount = frames.count
        var writing: BackgroundTask<Void>?
        try FramePipeline(painter: painter, options: options).draw(frames) { batch throws(Diagnostic) in
            let patches = batch.map { drawn in
                remainingCount -= 1
                let staysOnShow = remainingCount == 0 || drawn.delay > Self.longestGlimpse
                let changes = current.update(with: drawn.part)
                let patch = differ.patch(to: current.surface, changedIn: changes, isExact: staysOnShow)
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

    /// The colours of a few frames, spread over those that differ.
    private func census(of frames: [FrameSchedule.Frame], on scenery: Surface, painter: Painter)
        throws(Diagnostic) -> ColorCensus
    {
        let count = painter.hasPhotos ? Self.paletteSampleCountOnPhoto : Self.paletteSampleCount
        let step = (frames.count + count - 1) / count
        let indices = Array(stride(from: 0, to: frames.count - 1, by: step)) + [frames.count - 1]
        let samples = try indices.map { frames[$0].moment }.concurrentMap { moment throws(Diagnostic) in
            ColorCensus(try painter.draw(moment), over: painter.hasPhotos ? scenery : nil)
        }
        return samples.reduce(ColorCensus(scenery)) { $0.merged(with: $1) }
    }
}

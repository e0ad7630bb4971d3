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
        let file = try GIFWriter(
            size: frame, palette: palette, plays: schedule.plays, isOpaque: !painter.mayLeaveClear)
        var staysOnShow = frames.map { $0.delay > Self.longestGlimpse }
        if schedule.plays != nil { staysOnShow[frames.count - 1] = true }

        let pipeline = FramePipeline(painter: painter, options: options)
        if painter.hasPhotos {
            var differ = PhotoDiffer(palette: palette, scenery: scenery, screen: screen)
            try pipeline.writePatchesOverPhoto(frames, exactWhere: staysOnShow, to: file, through: &differ)
        } else {
            var differ = FrameDiffer(palette: palette, screen: screen)
            let matcher = PaletteMatcher(palette: palette, backdrop: scenery)
            try pipeline.writePatches(
                frames, exactWhere: staysOnShow, to: file, matchedBy: matcher, through: &differ)
        }
        return try file.finish()
    }

    /// The colours of a few frames, spread over those that differ.
    private func census(of frames: [FrameSchedule.Frame], on scenery: Surface, painter: Painter)
        throws(Diagnostic) -> ColorCensus
    {
        let count = painter.hasPhotos ? Self.paletteSampleCountOnPhoto : Self.paletteSampleCount
        let step = (frames.count + count - 1) / count
        let indices = Array(stride(from: 0, to: frames.count - 1, by: step)) + [frames.count - 1]
        let samples = try Array(indices.enumerated()).concurrentMap { turn, index throws(Diagnostic) in
            let moment = frames[index].moment
            return ColorCensus(
                try painter.draw(moment, in: painter.ink(at: moment)), over: scenery, turn: turn)
        }
        let background = ColorCensus(scenery: scenery, isPhoto: painter.hasPhotos, frameCount: samples.count)
        return samples.reduce(background) { $0.merged(with: $1) }
    }
}

extension FramePipeline {
    fileprivate func writePatches(
        _ frames: [FrameSchedule.Frame], exactWhere isExact: [Bool], to file: GIFWriter,
        matchedBy matcher: PaletteMatcher,
        through differ: inout FrameDiffer
    ) throws(Diagnostic) {
        try forEach(of: frames) { area, moment throws(Diagnostic) in
            matcher.choices(for: area, of: try painter.draw(moment, in: area.outset(by: 1)))
        } consume: { drawn throws(Diagnostic) in
            try file.add(differ.patch(to: drawn.part, isExact: isExact[drawn.index]), delay: drawn.delay)
        }
    }

    fileprivate func writePatchesOverPhoto(
        _ frames: [FrameSchedule.Frame], exactWhere isExact: [Bool], to file: GIFWriter,
        through differ: inout PhotoDiffer
    ) throws(Diagnostic) {
        var current = CurrentFrame()
        var writing: BackgroundTask<Void>?
        try forEachBatch(of: frames) { batch throws(Diagnostic) in
            let patches = batch.map { drawn in
                let changes = current.update(with: drawn.part)
                let patch = differ.patch(
                    to: current.surface, changedIn: changes, isExact: isExact[drawn.index])
                return (patch: patch, delay: drawn.delay)
            }
            // One batch is compressed while the patches of the next are found.
            try writing?.wait()
            writing = BackgroundTask { () throws(Diagnostic) in
                for (patch, delay) in patches { try file.add(patch, delay: delay) }
            }
        }
        try writing?.wait()
    }
}

import GlyphSupport

/// Draws each frame of a film, and writes what has changed in it.
struct GIFEncoder {
    private let film: Film
    private let pipeline: FramePipeline

    init(film: Film, options: Raster.Options) {
        self.film = film
        pipeline = FramePipeline(painter: film.painter, options: options)
    }

    /// The file, and the indices of any frames for which the palette lacks a colour.
    func encode(with palette: Palette) throws(Diagnostic) -> (bytes: [UInt8], missed: [Int]) {
        let size = film.scenery.region
        let mayLeaveClear = film.painter.mayLeaveClear
        let screen = Screen(frame: size, palette: palette, mayHaveClearPixels: mayLeaveClear)
        let file = try GIFWriter(size: size, palette: palette, plays: film.plays, isOpaque: !mayLeaveClear)
        var missed: [Int] = []
        if film.painter.hasPhotos {
            try writePatchesOverPhoto(to: file, palette: palette, screen: screen)
        } else {
            missed = try writePatches(to: file, palette: palette, screen: screen)
        }
        return (try file.finish(), missed)
    }

    /// Returns the indices of the frames for which the palette lacks a colour.
    private func writePatches(to file: GIFWriter, palette: Palette, screen: Screen) throws(Diagnostic)
        -> [Int]
    {
        var differ = FrameDiffer(palette: palette, screen: screen)
        let matcher = PaletteMatcher(palette: palette, backdrop: film.scenery)
        let painter = film.painter
        var missed: [Int] = []
        try pipeline.forEach(of: film.frames) { area, moment throws(Diagnostic) in
            matcher.choices(for: area, of: try painter.draw(moment, in: area.outset(by: 1)))
        } consume: { drawn throws(Diagnostic) in
            if drawn.part.lacksAColor { missed.append(drawn.index) }
            let patch = differ.patch(to: drawn.part, isExact: film.staysOnShow(frameAt: drawn.index))
            try file.add(patch, delay: drawn.delay)
        }
        return missed
    }

    private func writePatchesOverPhoto(to file: GIFWriter, palette: Palette, screen: Screen)
        throws(Diagnostic)
    {
        var differ = PhotoDiffer(palette: palette, scenery: film.scenery, screen: screen)
        var current = CurrentFrame()
        var writing: BackgroundTask<Void>?
        defer { writing?.abandon() }
        try pipeline.forEachBatch(of: film.frames) { batch throws(Diagnostic) in
            let patches = batch.map { drawn in
                let changes = current.update(with: drawn.part)
                let patch = differ.patch(
                    to: current.surface, changedIn: changes, isExact: film.staysOnShow(frameAt: drawn.index))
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

extension Raster {
    package static let highestGIFFrameRate =
        FrameSchedule.Clock.hundredths.ticksPerSecond / FrameSchedule.Clock.hundredths.shortestDelay

    package func gif() throws(Diagnostic) -> [UInt8] {
        let schedule = try schedule(by: .hundredths)
        let film = try Film(
            frames: schedule.frames(), plays: schedule.plays,
            painter: source.painter(matte: options.matte))
        let chooser = PaletteChooser(film: film, colorLimit: options.colorLimit)
        let encoder = GIFEncoder(film: film, options: options)
        let firstTry = try encoder.encode(with: chooser.palette())
        guard !firstTry.missed.isEmpty else { return BinaryMark.marked(firstTry.bytes) }
        return BinaryMark.marked(try encoder.encode(with: chooser.palette(adding: firstTry.missed)).bytes)
    }
}

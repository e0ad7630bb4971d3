import GlyphSupport

/// Draws each frame of a film, and writes what has changed in it.
struct GIFEncoder {
    private let film: Film
    private let quality: Quality
    private let pipeline: FramePipeline

    init(film: Film, options: Raster.Options) {
        self.film = film
        quality = options.quality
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
        var differ = FrameDiffer(film: film, palette: palette, screen: screen)
        try pipeline.forEach(of: film.frames) { drawn throws(Diagnostic) in
            try file.add(differ.patch(to: drawn), delay: drawn.delay)
        }
        return differ.frames.missed
    }

    private func writePatchesOverPhoto(to file: GIFWriter, palette: Palette, screen: Screen)
        throws(Diagnostic)
    {
        var differ = PhotoDiffer(palette: palette, scenery: film.scenery, screen: screen, quality: quality)
        var current = CurrentFrame()
        try pipeline.forEach(of: film.frames) { drawn throws(Diagnostic) in
            let changes = current.update(with: drawn.parts)
            let patch = differ.patch(
                to: current.surface, changedIn: changes, isExact: film.staysOnShow(frameAt: drawn.index))
            try file.add(patch, delay: drawn.delay)
        }
    }
}

extension Raster {
    package static let highestGIFFrameRate =
        FrameSchedule.Clock.hundredths.ticksPerSecond / FrameSchedule.Clock.hundredths.shortestDelay

    package func gif() throws(Diagnostic) -> [UInt8] {
        let film = try Film(schedule(by: .hundredths), painter: source.painter(matte: options.matte))
        let encoder = GIFEncoder(film: film, options: options)
        return BinaryMark.marked(
            try PaletteChooser(film: film, quality: options.quality).file(encoder.encode))
    }
}

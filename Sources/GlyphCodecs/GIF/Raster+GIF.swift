import GlyphSupport

extension Raster {
    package static let highestGIFFrameRate =
        FrameSchedule.Clock.hundredths.ticksPerSecond / FrameSchedule.Clock.hundredths.shortestDelay

    package func gif() throws(Diagnostic) -> [UInt8] {
        let film = try Film(schedule(by: .hundredths), painter: source.painter(matte: options.matte))
        let pipeline = FramePipeline(painter: film.painter, options: options)
        let mayLeaveClear = film.painter.mayLeaveClear
        let bytes = try PaletteChooser(film: film, quality: options.quality).file {
            palette throws(Diagnostic) in
            let screen = Screen(frame: frame, palette: palette, mayHaveClearPixels: mayLeaveClear)
            var differ = FrameDiffer(film: film, palette: palette, screen: screen)
            let file = try GIFWriter(
                size: frame, palette: palette, plays: film.plays, isOpaque: !mayLeaveClear)
            try pipeline.forEach(of: film.frames) { drawn throws(Diagnostic) in
                try file.add(differ.patch(to: drawn), delay: drawn.delay)
                options.progress?(Double(drawn.index + 1) / Double(film.frames.count))
            }
            return (try file.finish(), differ.frames.missed)
        }
        return BinaryMark.marked(bytes)
    }
}

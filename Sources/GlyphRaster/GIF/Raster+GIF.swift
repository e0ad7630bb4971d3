import GlyphSupport

extension Raster {
    package static let highestGIFFrameRate =
        FrameSchedule.Clock.hundredths.ticksPerSecond / FrameSchedule.Clock.hundredths.shortestDelay

    package func gif() throws(Diagnostic) -> [UInt8] {
        let schedule = try schedule(by: .hundredths)
        let film = try Film(
            frames: schedule.frames(unless: options.cancellation), plays: schedule.plays,
            painter: painter(matte: options.matte))
        let chooser = PaletteChooser(film: film, colorLimit: options.colorLimit)
        let encoder = GIFEncoder(film: film, options: options)
        let firstTry = try encoder.encode(with: chooser.palette())
        guard !firstTry.missed.isEmpty else { return BinaryMark.marked(firstTry.bytes) }
        return BinaryMark.marked(try encoder.encode(with: chooser.palette(adding: firstTry.missed)).bytes)
    }
}

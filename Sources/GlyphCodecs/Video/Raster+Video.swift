import GlyphFiles
import GlyphPixels
import GlyphSupport

extension Raster {
    /// The seconds for which a video stays on the end of a finite motion. Feeds start a video over as soon as it ends.
    private static let closingTime = 2.0
    /// The seconds that a video is made to last at the least, as some networks take no shorter video.
    private static let shortestVideo = 3.0

    /// Whole rounds of an endless motion, or all of a finite one. It is encoded by ffmpeg, as a program.
    package func video(_ codec: VideoCodec) throws(Diagnostic) -> [UInt8] {
        let frames = try videoFrames()
        let hasAlpha = codec == .webm && !options.matte.isFilled
        let painter = try source.painter(matte: nil)
        let arguments = codec.arguments(
            size: frame, frameRate: frameRate.decimal(), hasAlpha: hasAlpha && !painter.backdrop.isOpaque,
            output: Converter.outputPath)
        let ffmpeg = try Converter(
            "ffmpeg", arguments: arguments, purpose: "to write \(codec.rawValue)",
            cancellation: options.cancellation)
        let matte = options.matte.color
        var current = CurrentFrame()
        try FramePipeline(painter: painter, options: options).forEachBatch(of: frames) {
            batch throws(Diagnostic) in
            for drawn in batch {
                current.update(with: drawn.part)
                let pixels = Self.videoPixels(of: current.surface, on: matte, keepsAlpha: hasAlpha)
                for _ in 0..<drawn.delay { try ffmpeg.send(pixels) }
            }
        }
        return BinaryMark.marked(try ffmpeg.finish())
    }

    /// A video has no counter of plays, so each pass is in it. Delays are counts of frames.
    private func videoFrames() throws(Diagnostic) -> [FrameSchedule.Frame] {
        let schedule = try schedule(by: .frames(perSecond: frameRate))
        let pass = try schedule.frames()
        guard let plays = schedule.plays else {
            let rounds = (Self.shortestVideo * frameRate / schedule.frameCount).rounded(.up)
            try check(frameCount: schedule.frameCount * rounds)
            return Array(repeatElement(pass, count: max(Int(rounds), 1)).joined())
        }
        try check(frameCount: schedule.frameCount * Double(plays) + Self.shortestVideo * frameRate)
        var frames = Array(repeatElement(pass, count: plays).joined())
        // The last frame has taken in all the rest that follows the motion, however long.
        frames[frames.count - 1].delay = 1
        let motionCount = Double(frames.map(\.delay).reduce(0, +))
        let closingCount = max(Self.closingTime * frameRate, Self.shortestVideo * frameRate - motionCount)
        frames[frames.count - 1].delay += Int(closingCount.rounded(.up))
        return frames
    }

    private static func videoPixels(of surface: Surface, on matte: Pixel, keepsAlpha: Bool) -> [UInt32] {
        guard keepsAlpha else { return surface.pixels.map { $0.over(matte).bits.littleEndian } }
        // A player that knows no alpha shows the colour of the clear pixels.
        let clearMatte = matte.bits & 0x00FF_FFFF
        return surface.pixels.map { ($0.alpha == 0 ? clearMatte : $0.straightBits).littleEndian }
    }
}

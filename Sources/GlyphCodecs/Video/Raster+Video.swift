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

/// A kind of video, and how ffmpeg is told to write it.
package enum VideoCodec: String, Sendable {
    /// H.264, which every social network takes.
    case mp4
    /// VP9, which can have alpha.
    case webm

    /// - Parameter size: That of the frames that ffmpeg reads, as red, green, blue and alpha.
    func arguments(size: Region, frameRate: String, hasAlpha: Bool, output: String) -> [String] {
        let input =
            "-f rawvideo -pixel_format rgba -video_size \(size.columns.count)x\(size.rows.count) -framerate \(frameRate) -i -"
        let filters =
            Self.filtersToEven(size) + [
                "scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd+full_chroma_int",
                "format=" + (hasAlpha ? "yuva420p" : "yuv420p"),
                // Since 7.1, ffmpeg takes these two tags from the frames, whatever the options below say.
                "setparams=color_primaries=bt709:color_trc=iec61966-2-1",
            ]
        // With no tags, players guess at the colours by the size of the picture.
        let colors = "-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -color_range tv"
        // This keeps random ids and version numbers out of the file.
        let sameBytes = "-fflags +bitexact -flags:v +bitexact"
        let all = [
            "-v error", input, "-vf", filters.joined(separator: ","), encoder, colors, sameBytes, "-f",
            rawValue, "-y",
        ]
        return all.flatMap { $0.split(separator: " ") }.map(String.init) + [output]
    }

    private var encoder: String {
        switch self {
        // x264's output depends on its number of threads, so that number is fixed.
        case .mp4: "-c:v libx264 -preset veryfast -crf 16 -threads 4 -movflags +faststart"
        case .webm: "-c:v libvpx-vp9 -crf 20 -b:v 0 -cpu-used 5 -row-mt 1 -auto-alt-ref 0"
        }
    }

    /// Colour is stored for blocks of 2 by 2 pixels, so an odd side gets its last line twice.
    private static func filtersToEven(_ size: Region) -> [String] {
        let extraColumns = size.columns.count % 2
        let extraRows = size.rows.count % 2
        guard extraColumns + extraRows > 0 else { return [] }
        return [
            "pad=iw+\(extraColumns):ih+\(extraRows)",
            "fillborders=right=\(extraColumns):bottom=\(extraRows):mode=smear",
        ]
    }
}

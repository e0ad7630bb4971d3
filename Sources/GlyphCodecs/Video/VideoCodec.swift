import GlyphPixels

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

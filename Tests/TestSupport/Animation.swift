import Foundation

/// The whole frames of a moving picture, as another program decodes them.
package struct Animation {
    package let frames: [Picture]
    /// How long each frame stays, in seconds.
    package let durations: [Double]

    private static let pillowScript = """
        import io, sys
        from PIL import Image, ImageSequence
        picture = Image.open(io.BytesIO(sys.stdin.buffer.read()))
        print(*picture.size, file=sys.stderr)
        for frame in ImageSequence.Iterator(picture):
            sys.stdout.buffer.write(frame.convert("RGBA").tobytes())
            print(frame.info.get("duration", 0), file=sys.stderr)
        """

    /// A GIF, an APNG, a WebP or a JPEG, decoded by Pillow.
    package init(_ bytes: [UInt8]) throws {
        let result = try run(["/usr/bin/python3", "-c", Self.pillowScript], input: bytes)
        guard result.status == 0 else { throw TestFailure("Pillow: \(result.error)") }
        let numbers = result.error.split(whereSeparator: \.isWhitespace).compactMap { Double($0) }
        frames = Self.frames(in: result.bytes, width: Int(numbers[0]), height: Int(numbers[1]))
        durations = numbers.dropFirst(2).map { $0 / 1000 }
    }

    /// Decoded by ffmpeg.
    ///
    /// - Parameter decoder: ffmpeg's own for VP9 knows no alpha.
    package init(video: [UInt8], decoder: String) throws {
        let folder = try Folder()
        try folder.write("video", video)
        let facts = try Self.facts(ofVideo: video)
        // Without these flags ffmpeg repeats each colour sample, where a player interpolates.
        let scaling = "-sws_flags bicubic+full_chroma_int+accurate_rnd"
        let line = "ffmpeg -v error -c:v \(decoder) -i video \(scaling) -f rawvideo -pix_fmt rgba -"
        let command = line.split(separator: " ").map(String.init)
        let result = try run(command, in: folder)
        let rate = (facts["r_frame_rate"] ?? "").split(separator: "/").compactMap { Double($0) }
        guard result.status == 0, result.error.isEmpty, rate.count == 2,
            let width = Int(facts["width"] ?? ""), let height = Int(facts["height"] ?? "")
        else { throw TestFailure("ffmpeg: \(result.error)") }
        frames = Self.frames(in: result.bytes, width: width, height: height)
        durations = frames.map { _ in rate[1] / rate[0] }
    }

    /// What ffprobe says of a video's stream.
    package static func facts(ofVideo bytes: [UInt8]) throws -> [String: String] {
        let folder = try Folder()
        try folder.write("video", bytes)
        let listing = try run(["ffprobe", "-v", "error", "-show_streams", "video"], in: folder).output
        let pairs = listing.matches(of: /(?m)^(\w+)=(.*)$/).map { (String($0.1), String($0.2)) }
        return Dictionary(pairs) { first, _ in first }
    }

    package var duration: Double { durations.reduce(0, +) }

    package func start(ofFrame index: Int) -> Double { durations[..<index].reduce(0, +) }

    private static func frames(in bytes: [UInt8], width: Int, height: Int) -> [Picture] {
        let size = width * height * 4
        return stride(from: 0, to: bytes.count, by: size).map {
            Picture(width: width, height: height, bytes: Array(bytes[$0..<$0 + size]))
        }
    }
}

import GlyphCodecs
import GlyphSettings
import Glyphcast
import TestSupport
import Testing

/// Other programs decode each format, and must find what the PNG of the same moment shows.
struct FormatAgreementTests {
    /// A round of one second, so that no frame's time is rounded.
    static let wave = ["effect": "wave", "speed": "1", "scale": "1", "canvas": "160x80", "color": "#c00"]

    func bytes(_ options: [String: String]) throws -> [UInt8] {
        try RenderRequest(["Boing"], Self.wave.merging(options) { $1 }).asset.bytes
    }

    func png(at time: Double, _ options: [String: String] = [:]) throws -> Picture {
        try Picture(png: bytes(options.merging(["format": "png", "quality": "100", "at": "\(time)"]) { $1 }))
    }

    @Test(.runsPrograms, arguments: ["apng", "webp"]) func aLosslessFormatHasTheVeryPixels(format: String)
        throws
    {
        let animation = try Animation(bytes(["format": format, "quality": "100", "fps": "10"]))
        #expect(animation.durations == Array(repeating: 0.1, count: 10))
        for (index, frame) in animation.frames.enumerated() {
            // The colour of a clear pixel is of no account.
            #expect(try frame.darkness == png(at: Double(index) / 10).darkness)
            #expect(frame[0, 0][3] == 0)
        }
    }

    @Test(.runsPrograms, arguments: [("apng", 60), ("webp", 60), ("gif", 50)])
    func theFrameRateGoesToSixtyWhereTheFormatCan(
        format: String, count: Int
    ) throws {
        let animation = try Animation(bytes(["format": format, "fps": "60"]))
        #expect(animation.frames.count == count)
        #expect(abs(animation.duration - 1) < 1e-9)
    }

    @Test(.runsPrograms, arguments: [("mp4", "h264"), ("webm", "vp9")]) func aVideoShowsEachMomentInItsColors(
        format: String, codec: String
    ) throws {
        let look = ["background": "#20a060", "scale": "2"]
        let file = try bytes(look.merging(["format": format, "fps": "60"]) { $1 })
        let facts = try Animation.facts(ofVideo: file)
        #expect(
            [facts["codec_name"], facts["pix_fmt"], facts["r_frame_rate"]] == [codec, "yuv420p", "60/1"])
        let video = try Animation(video: file, decoder: codec)
        // Rounds of one second are repeated, as a video lasts at least three.
        #expect(video.frames.count == 180)
        for index in [0, 17, 59, 137] {
            let errors = try video.frames[index].colorDifferences(from: png(at: Double(index) / 60, look))
            #expect(errors[0] <= 3)
            #expect(errors.reduce(0, +) < 4 * errors.count)
            #expect(errors.allSatisfy { $0 < 48 })
        }
    }

    @Test(.runsPrograms) func aWebMKeepsAlphaAndAnMP4ShowsTheMatte() throws {
        let look = ["background": "transparent", "matte": "#000080", "fps": "5"]
        let webm = try Animation(video: bytes(look.merging(["format": "webm"]) { $1 }), decoder: "libvpx-vp9")
        #expect(webm.frames[0][0, 0][3] == 0)
        let mp4 = try Animation(video: bytes(look.merging(["format": "mp4"]) { $1 }), decoder: "h264")
        #expect(zip(mp4.frames[0][0, 0], [0, 0, 128]).allSatisfy { abs($0 - $1) <= 3 })
    }

    @Test(.runsPrograms) func aVideoOfOddSidesGainsAPixelAndAFiniteOneStaysOnItsEnd() throws {
        let file = try bytes(["format": "mp4", "canvas": "101x51", "repeat": "2", "fps": "10"])
        let video = try Animation(video: file, decoder: "h264")
        #expect([video.frames[0].width, video.frames[0].height] == [102, 52])
        #expect(video.duration >= 4 - 1e-9)
    }

    @Test(.runsPrograms) func aMOVIsProResWithAlphaAndFullColor() throws {
        let file = try bytes(["format": "mov", "fps": "10", "canvas": "161x81"])
        let facts = try Animation.facts(ofVideo: file)
        #expect([facts["codec_name"], facts["profile"]] == ["prores", "4444"])
        let video = try Animation(video: file, decoder: "prores")
        #expect(video.frames.count == 30)
        for index in [0, 7] {
            let exact = try png(at: Double(index) / 10, ["canvas": "161x81"])
            for grey in [0, 255] {
                #expect(
                    video.frames[index].laid(onGrey: grey).decibels(against: exact.laid(onGrey: grey)) > 45)
            }
        }
    }

    @Test(.runsPrograms) func aJPEGShowsItsMomentOnTheMatte() throws {
        let jpeg = try Animation(bytes(["format": "jpeg", "at": "0.3", "matte": "black"])).frames[0]
        #expect(try jpeg.decibels(against: png(at: 0.3).laid(onGrey: 0)) > 35)
    }

    static let looks =
        Catalog.effectNames.map { ["effect": $0] } + Catalog.templateNames.map { ["template": $0] }

    /// A frame is drawn only where it may have changed, and a PNG is drawn whole.
    @Test(.runsPrograms, arguments: looks) func noChangeIsMissed(look: [String: String]) throws {
        let isChange = try look["effect"].map { try Effect(named: $0).definition.kind == .change } ?? false
        let words = isChange ? ["19", "200"] : ["Hi you"]
        let texts = look["template"] == nil ? words : []
        let scene = try RenderRequest(texts, look).scene
        let raster = try Raster(
            scene, options: .exact(scale: look["template"] == nil ? 1 : 0.4, framesPerSecond: 4))
        let animation = try Animation(raster.apng())
        let round = scene.leadIn + scene.period
        for index in animation.frames.indices.dropLast() {
            let time = animation.start(ofFrame: index) / animation.duration * round
            let whole = try Picture(png: raster.png(at: .playing(time)))
            #expect(
                animation.frames[index].colorDifferences(from: whole).allSatisfy { $0 <= 1 }, "at \(time)")
        }
    }
}

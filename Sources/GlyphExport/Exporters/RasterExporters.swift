import GlyphCodecs
import GlyphHeading
import GlyphMotion
import GlyphScene
import GlyphSupport

/// An animated GIF. Each of its pixels is either clear or opaque.
package struct GIFExporter: Exporter {
    package let fileExtensions = ["gif"]
    package let medium = Medium.rasterImage
    package let target = Target(loopsOnlyAsWhole: true)
    package let settings: Set<Export.Setting> = [.scale, .framesPerSecond, .matte]

    package func write(_ rendering: Rendering, as export: Export) throws(Diagnostic) -> Warned<[UInt8]> {
        let raster = try Raster(rendering.scene, options: rendering.rasterOptions(for: export))
        return Warned(try raster.gif(), warnings: Self.warnings(about: rendering, as: export))
    }

    /// What is lost in any GIF of the heading.
    package static func warnings(about rendering: Rendering, as export: Export) -> [Diagnostic] {
        rendering.frameRateWarnings(for: export, highest: Raster.highestGIFFrameRate)
    }
}

/// An animated PNG, which keeps its alpha.
struct APNGExporter: Exporter {
    let fileExtensions = ["apng"]
    let medium = Medium.rasterImage
    let target = Target(loopsOnlyAsWhole: true)
    let settings: Set<Export.Setting> = [.scale, .framesPerSecond]

    func write(_ rendering: Rendering, as export: Export) throws(Diagnostic) -> Warned<[UInt8]> {
        let raster = try Raster(rendering.scene, options: rendering.rasterOptions(for: export))
        return Warned(try raster.apng(), warnings: rendering.frameRateWarnings(for: export))
    }
}

/// An animated WebP, which keeps its alpha.
struct WebPExporter: Exporter {
    let fileExtensions = ["webp"]
    let medium = Medium.rasterImage
    let target = Target(loopsOnlyAsWhole: true)
    let settings: Set<Export.Setting> = [.scale, .framesPerSecond]

    func write(_ rendering: Rendering, as export: Export) throws(Diagnostic) -> Warned<[UInt8]> {
        let raster = try Raster(rendering.scene, options: rendering.rasterOptions(for: export))
        return Warned(try raster.webp(), warnings: rendering.frameRateWarnings(for: export))
    }
}

/// An MP4 or a WebM.
struct VideoExporter: Exporter {
    let codec: VideoCodec
    let medium = Medium.video
    let target = Target(loopsOnlyAsWhole: true)
    let settings: Set<Export.Setting> = [.scale, .framesPerSecond, .matte]

    var fileExtensions: [String] { [codec.rawValue] }

    func write(_ rendering: Rendering, as export: Export) throws(Diagnostic) -> Warned<[UInt8]> {
        let raster = try Raster(rendering.scene, options: rendering.rasterOptions(for: export))
        return Warned(try raster.video(codec), warnings: rendering.frameRateWarnings(for: export))
    }
}

/// A PNG of the still heading, or of one moment.
struct PNGExporter: Exporter {
    let fileExtensions = ["png"]
    let medium = Medium.rasterImage
    let target = Target()
    let settings: Set<Export.Setting> = [.scale, .time]

    func write(_ rendering: Rendering, as export: Export) throws(Diagnostic) -> Warned<[UInt8]> {
        let raster = try Raster(rendering.scene, options: rendering.rasterOptions(for: export))
        let time = try NumberField.moment.checked(ifGiven: export.time)
        return Warned(try raster.png(at: time.map(Moment.playing) ?? .still))
    }
}

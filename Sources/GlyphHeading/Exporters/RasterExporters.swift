import GlyphEffects
import GlyphRaster
import GlyphScene
import GlyphSupport

/// An animated GIF. It is opaque, and so is drawn on white unless the heading has a background.
package struct GIFExporter: Exporter {
    package let fileExtensions = ["gif"]
    package let medium = Medium.rasterImage
    package let features: Set<Feature> = []
    package let settings: Set<Export.Setting> = [.scale, .framesPerSecond]

    /// Text that is lighter than this cannot be told from white.
    private static let lightestVisibleLuminance = 0.9

    package func write(_ rendering: Rendering, as export: Export) throws(Diagnostic) -> Warned<[UInt8]> {
        let raster = try Raster(rendering.scene, options: rendering.rasterOptions(for: export))
        return Warned(try raster.gif(), warnings: Self.warnings(about: rendering, as: export))
    }

    /// What is lost in any GIF of the heading.
    package static func warnings(about rendering: Rendering, as export: Export) -> [Diagnostic] {
        var warnings: [Diagnostic] = []
        let document = rendering.document
        if document.canvas.background?.light == nil,
            document.rows.flatMap(\.texts).contains(where: vanishesOnWhite)
        {
            warnings.append(Diagnostic("the text cannot be seen on a GIF's white", hint: "give a background"))
        }
        return warnings + rendering.frameRateWarnings(for: export)
    }

    /// Whether any part of a text does, which has no highlight beneath it.
    private static func vanishesOnWhite(_ text: Document.Text) -> Bool {
        let highlights = text.script.bars.filter(\.kind.isHighlight)
        let highlighted = Set(highlights.flatMap(\.spans))
        return text.spans.indices.contains { index in
            let paint = text.spans[index].style.paint
            guard case .solid(.rgba(let color)) = paint.color.kind, !highlighted.contains(index) else {
                return false
            }
            return color.luminance > lightestVisibleLuminance && paint.border == nil && paint.shadow == nil
        }
    }
}

/// An animated PNG, which keeps its alpha.
struct APNGExporter: Exporter {
    let fileExtensions = ["apng"]
    let medium = Medium.rasterImage
    let features: Set<Feature> = []
    let settings: Set<Export.Setting> = [.scale, .framesPerSecond]

    func write(_ rendering: Rendering, as export: Export) throws(Diagnostic) -> Warned<[UInt8]> {
        let raster = try Raster(rendering.scene, options: rendering.rasterOptions(for: export))
        return Warned(try raster.apng(), warnings: rendering.frameRateWarnings(for: export))
    }
}

/// A PNG of the still heading, or of one moment.
struct PNGExporter: Exporter {
    let fileExtensions = ["png"]
    let medium = Medium.rasterImage
    let features: Set<Feature> = []
    let settings: Set<Export.Setting> = [.scale, .time]

    func write(_ rendering: Rendering, as export: Export) throws(Diagnostic) -> Warned<[UInt8]> {
        let raster = try Raster(rendering.scene, options: rendering.rasterOptions(for: export))
        let time = try NumberField.moment.checked(ifGiven: export.time)
        return Warned(try raster.png(at: time.map(Moment.playing) ?? .still))
    }
}

extension Rendering {
    /// The checked settings for drawing this heading as pixels, within its renderer's limits.
    package func rasterOptions(for export: Export) throws(Diagnostic) -> Raster.Options {
        var options = Raster.Options(
            scale: try NumberField.scale.checked(export.scale),
            framesPerSecond: try NumberField.frameRate.checked(export.framesPerSecond))
        options.progress = export.progress
        options.pixelLimit = limits.pixelsInFrame
        options.cancellation = cancellation
        return options
    }

    fileprivate func frameRateWarnings(for export: Export) -> [Diagnostic] {
        let highest = Raster.highestFrameRate
        guard export.framesPerSecond > highest, scene.isAnimated else { return [] }
        let change = "lowered from \(export.framesPerSecond.decimal()) to \(highest.decimal())"
        return [
            Diagnostic("\(NumberField.frameRate.name) was \(change), as browsers slow down a faster picture")
        ]
    }
}

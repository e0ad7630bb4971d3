import GlyphGraphics
import GlyphRaster
import GlyphScene
import GlyphSupport
import GlyphTypeset

extension Heading {
    package func export(_ export: Export, fonts: FontLibrary) throws(Diagnostic) -> Warned<Asset> {
        guard !export.format.isRaster else {
            let scene = try rasterScene(fonts: fonts)
            let raster = try Raster(scene.output, options: export.rasterOptions())
            let time = try export.time.map { time throws(Diagnostic) in
                try Quantity.moment.check(time, for: "at")
            }
            let bytes =
                switch export.format {
                case .gif: try raster.gif()
                case .apng: try raster.apng()
                default: try raster.png(at: time.map(Moment.playing) ?? .still)
                }
            var warnings = scene.warnings
            if export.format == .gif { warnings += warningsOnWhite }
            if export.format != .png, scene.output.isAnimated { warnings += export.frameRateWarnings }
            return Warned(Asset(bytes, of: scene.output), warnings: warnings)
        }
        let scene = try scene(
            fonts: fonts, defaultColor: export.format == .html ? .currentColor : Self.defaultColor)
        let markup = try export.markup(of: scene.output)
        return Warned(markup.output, warnings: scene.warnings + markup.warnings)
    }

    /// The scene for a picture, with a warning for each thing that pixels cannot express.
    package func rasterScene(fonts: FontLibrary, returnsToStill: Bool = false) throws(Diagnostic) -> Warned<
        Scene
    > {
        var plain = self
        plain.trigger = .load
        var scene = try plain.scene(fonts: fonts, returnsToStill: returnsToStill)
        let losses = [
            (trigger != .load, "a picture has no trigger, so it plays on load"),
            (
                style.darkColor != nil || style.darkBackground != nil,
                "a picture has no dark variant, so it shows the light one"
            ),
            (style.color == .currentColor, "a picture has no currentColor, so the text is black"),
        ]
        scene.warnings += losses.filter(\.0).map { Diagnostic($0.1) }
        return scene
    }

    /// What is lost when the heading is laid on white, as a GIF with no background is.
    package var warningsOnWhite: [Diagnostic] {
        let isLost = parts.contains { part in
            guard case .solid(.rgba(let color)) = part.style.color?.kind else { return false }
            return color.luminance > 0.9 && part.style.outline == nil && part.style.shadow == nil
        }
        guard isLost, style.background == nil else { return [] }
        return [Diagnostic("the text cannot be seen on a GIF's white", hint: "give a background")]
    }
}

import GlyphRaster
import GlyphSVG
import GlyphScene
import GlyphSupport

/// How to write a heading.
public struct Export: Sendable {
    /// The kind of file.
    public var format: Format
    /// The language of an SVG's motion.
    public var animation: AnimationSyntax
    /// How an SVG draws its glyphs.
    public var glyphs: GlyphForm
    /// A raster's pixels for each px.
    public var scale: Double
    /// The frame rate of a GIF or an APNG, up to 50.
    public var framesPerSecond: Double
    /// The moment that a PNG shows, in seconds; by default, the still heading.
    public var time: Double?
    /// Called with the part that is done, from 0 to 1, while frames are drawn.
    public var progress: (@Sendable (Double) -> Void)?

    /// Settings for one format. Those of other formats are ignored.
    public init(
        _ format: Format = .svg, animation: AnimationSyntax = .css, glyphs: GlyphForm = .text,
        scale: Double = 2,
        framesPerSecond: Double = 25, time: Double? = nil
    ) {
        (self.format, self.animation, self.glyphs) = (format, animation, glyphs)
        (self.scale, self.framesPerSecond, self.time) = (scale, framesPerSecond, time)
    }

    /// The scene as an SVG file, or as inline SVG.
    package func markup(of scene: Scene) throws(Diagnostic) -> Warned<Asset> {
        let document = try SVGDocument(
            scene, options: SVGOptions(animation: animation, glyphs: glyphs, isInline: format == .html))
        return Warned(Asset(Array(try document.root.xml().utf8), of: scene), warnings: document.warnings)
    }

    /// Says so if the frame rate is higher than a GIF or an APNG can play.
    package var frameRateWarnings: [Diagnostic] {
        let highest = Raster.highestFrameRate
        guard framesPerSecond > highest else { return [] }
        return [
            Diagnostic(
                "fps was lowered from \(framesPerSecond.decimal()) to \(highest.decimal()), "
                    + "as browsers slow down a faster picture")
        ]
    }

    package func rasterOptions() throws(Diagnostic) -> Raster.Options {
        var options = Raster.Options()
        options.scale = try Quantity.scale.check(scale, for: "scale")
        options.framesPerSecond = try Quantity.frameRate.check(framesPerSecond, for: "fps")
        options.progress = progress
        return options
    }
}

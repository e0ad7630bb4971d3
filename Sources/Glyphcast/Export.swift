import GlyphRaster

/// A kind of file that a heading can be written as.
public enum Format: String, NamedChoice {
    /// An SVG file.
    case svg
    /// An HTML fragment with inline SVG.
    case html
    /// An animated GIF, which is opaque: white, unless the style has a background.
    case gif
    /// An animated PNG.
    case apng
    /// A still PNG.
    case png

    package var isRaster: Bool { self != .svg && self != .html }
}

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

    func rasterOptions() throws(Diagnostic) -> Raster.Options {
        var options = Raster.Options()
        options.scale = try Quantity.scale.check(scale, for: "scale")
        options.framesPerSecond = try Quantity.frameRate.check(framesPerSecond, for: "fps")
        options.progress = progress
        return options
    }
}

extension Quantity {
    static let scale = Quantity(.none, 0...Double(Limits.rasterSide), isAboveMinimum: true)
    /// Rates above 50 are taken, and play at 50: no frame may be shorter than 20 ms.
    static let frameRate = Quantity(.none, 0...1000, isAboveMinimum: true)
    static let moment = Quantity(.seconds, 0...Limits.period * Double(Limits.repeatCount))
}

/// A heading, written out.
public struct Asset: Sendable {
    /// The file's content.
    public let bytes: [UInt8]
    /// The size at which to show it, in CSS px.
    public let width, height: Int
    /// The accessible name, for `alt`.
    public let label: String

    init(_ bytes: [UInt8], of scene: Scene) {
        (self.bytes, width, height, label) = (bytes, scene.size.width, scene.size.height, scene.label)
    }

    package var text: String { String(decoding: bytes, as: UTF8.self) }
}

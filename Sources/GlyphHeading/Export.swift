import GlyphSVG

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
        self.format = format
        self.animation = animation
        self.glyphs = glyphs
        self.scale = scale
        self.framesPerSecond = framesPerSecond
        self.time = time
    }

    /// One of the settings above, as an exporter lists those that it reads.
    package enum Setting: Sendable {
        case animation, glyphs, scale, framesPerSecond, time
    }
}

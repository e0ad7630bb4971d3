import GlyphHeading
import GlyphRaster
import GlyphSVG
import GlyphSupport

extension Option {
    static let outputOptions: [Option] = [
        Option(
            .output, "format", .choice(Format.names), scope: .wholeHeading,
            help: "The kind of file; by default, from its extension."
        ) { request, setting in
            request.export.format = try setting.choice()
            // One format replaces a list of them that a template or the defaults have set.
            request.formats = nil
        }.needing(.choiceOfFormat),
        .choice(
            .output, "animation", \.export.animation, scope: .wholeHeading,
            help: "The language of an SVG's motion."
        ).needing(.formatReading(.animation)),
        .choice(
            .output, "glyphs", \.export.glyphs, scope: .wholeHeading,
            help: "Outlines serve places that drop embedded fonts."
        ).needing(.formatReading(.glyphs)),
        .number(
            .output, .scale, \.export.scale, scope: .wholeHeading, help: "A raster's pixels for each px.",
            default: Export().scale
        ).needing(.formatReading(.scale)),
        .number(
            .output, .frameRate, \.export.framesPerSecond, scope: .wholeHeading,
            help: "A raster's frames a second, up to \(Raster.highestFrameRate.decimal()).",
            default: Export().framesPerSecond
        ).needing(.formatReading(.framesPerSecond)),
        .optionalNumber(
            .output, .moment, \.export.time, scope: .wholeHeading, help: "The moment that a png shows.",
            default: "the still heading"
        ).needing(.choiceOfFormat, .formatReading(.time)),
        Option(
            .output, "label", .one("TEXT"), scope: .wholeHeading, syntax: .phrase,
            help: "The accessible name.", default: "the text"
        ) { request, setting in
            request.heading.label = try setting.text()
        },
    ]
}

import GlyphHeading
import GlyphMotionTree
import GlyphSupport

extension Option {
    static let layoutOptions: [Option] = [
        .optionalChoice(
            .layout, "align", \.heading.style.alignment,
            help:
                "Where shorter lines sit. Unless you say, they are centred; but the texts of transition, typewriter and split-flap are leading, and those of roll and count trailing."
        ),
        .length(.layout, .lineSpacing, help: "Extra space between lines."),
        .length(
            .layout, .rowSpacing, scope: .wholeHeading,
            help: "Space between the rows of a template or site file."),
        .length(
            .layout, .letterSpacing,
            help: "Extra space between letters that do not join."),
        .length(
            .layout, .maxWidth,
            help: "Wraps the text into even lines no wider than this."),
        Option(
            .layout, NumberField.curve.name, .one("DEGREES"),
            help: "Bends the line into an arch, or with a minus into a bowl. 360 is a full circle."
        ) { request, setting in
            request.heading.style.curve = try setting.degrees(NumberField.curve.quantity)
        },
        .length(
            .layout, .padding, scope: .wholeHeading, help: "Space around the ink.",
            default: "\(Canvas.barePadding.decimal()), or half the size on a background"),
        Option(
            .layout, "canvas", .one("WxH"), scope: .wholeHeading,
            help: "Fixes the canvas, as in 1200x300. The text shrinks if it must."
        ) { request, setting in
            request.heading.style.canvas = try setting.canvasSize()
        },
        .optionalChoice(
            .layout, "fit", \.heading.style.fit, scope: .wholeHeading,
            help: "With fill, the text wraps and grows to fill the canvas."
        ).needing(.canvas),
    ]
}

import GlyphGraphics
import GlyphHeading
import GlyphKits
import GlyphSVG
import GlyphScene
import GlyphTypeset

extension Option {
    /// Every general option. Within one source of settings they are applied in this order.
    package static let all: [Option] = motion + type + paint + layout + output + kit

    private static let motion: [Option] = [
        // These three are read by `RenderRequest` itself, as they decide what the other names mean.
        Option(
            .motion, "effect", short: "e", .one("NAME|FILE"),
            "How the text moves: a built-in effect or an effect file. Default: bounce."),
        Option(.motion, "template", .one("NAME|FILE"), "A set of these options, which others override."),
        Option(
            .motion, "set", .many("NAME=VALUE"),
            "Sets a parameter of the effect; --NAME VALUE is short for it."),
        Option(
            .motion, "repeat", .one("forever|N"),
            "How often it plays. Default: forever, or 1 for an entrance."
        ) {
            $0.heading.repeats = try $1.repeatCount()
        },
        Option(.motion, "trigger", .choice(Trigger.names), "What starts it. Click and hover need inline SVG.")
        {
            $0.heading.trigger = try $1.choice()
        },
        Option(
            .motion, "split", .choice(Split.names),
            "What moves as one. Auto is clusters, with joined letters together."
        ) {
            $0.heading.style.split = try $1.choice() as Split
        },
    ]

    private static let type: [Option] = [
        Option(
            .type, "design", .choice(Design.names),
            "The built-in font: Nunito, Inter, Literata or JetBrains Mono."
        ) {
            // A design that is chosen later than a template's fonts is meant to replace them.
            ($0.heading.style.design, $0.heading.style.fonts) = (try $1.choice(), [])
        },
        Option(
            .type, "font", .many("FILE|FAMILY"),
            "A font file or an installed family; repeat it for a fallback chain. FILE#2 or FILE#NAME picks a face."
        ) { recipe, setting in
            recipe.heading.style.fonts = try setting.texts().map(setting.font)
        },
        Option(.type, "size", .one("PX"), "The font size, or a name such as title. Default: 34.") {
            $0.heading.style.size = try $1.number(.fontSize, orName: Setting.sizes)
        },
        Option(.type, "weight", .one("N"), "From 1 to 1000, or a name such as bold. Default: 800.") {
            $0.heading.style.weight = try $1.number(NumberField.weight.quantity, orName: Setting.weights)
        },
        Option(.type, "italic", .flag, "Uses the font's italic.") {
            $0.heading.style.isItalic = try $1.flag()
        },
        Option(.type, "axis", .many("TAG=N"), "Sets an axis of a variable font, as in wdth=80.") {
            for axis in try $1.words().map(AxisSetting.init(parsing:)) {
                $0.heading.style.axes[axis.name] = axis.value
            }
        },
        Option(.type, "feature", .many("TAG"), "Sets an OpenType feature, as in tnum, kern=0 or salt=2.") {
            _ = try $1.words().map(FeatureSetting.init(parsing:))
            $0.heading.style.features += try $1.words()
        },
        Option(
            .type, "lang", .one("TAG"),
            "The language, for local letter forms and line breaks, as in tr or zh-Hant."
        ) {
            $0.heading.style.language = try FontSettings.language($1.text())
        },
    ]

    private static let paint: [Option] = [
        Option(
            .paint, "color", .one("PAINT"),
            "A CSS colour, currentColor or linear-gradient(…). Default: #007AFF, or currentColor in html."
        ) { $0.heading.style.color = try Paint(css: $1.text()) },
        Option(.paint, "background", .one("PAINT"), "The canvas's paint. Default: none.") {
            $0.heading.style.background = try $1.optionalPaint()
        },
        Option(.paint, "outline", .one("'PX COLOR'"), "A line around each letter, as in '2 black'.") {
            $0.heading.style.outline = try $1.lengthsAndPaint(counts: 1...1).map {
                TextOutline(width: $0[0], color: $1)
            }
        },
        Option(
            .paint, "shadow", .one("'X Y [BLUR] COLOR'"),
            "A shadow as CSS's text-shadow spells it, as in '0 2 6 #0006'."
        ) {
            $0.heading.style.shadow = try $1.lengthsAndPaint(counts: 2...3).map {
                TextShadow(x: $0[0], y: $0[1], blur: $0.dropFirst(2).first ?? 0, color: $1)
            }
        },
        Option(.paint, "corner-radius", .one("PX"), "Rounds the background's corners.") {
            $0.heading.style.cornerRadius = try $1.number(.length)
        },
        Option(.paint, "decoration", .choice(Decoration.names), "A faint pattern over the background.") {
            $0.heading.style.decoration = try $1.choice()
        },
        Option(.paint, "dark-color", .one("PAINT"), "The colour under prefers-color-scheme: dark.") {
            $0.heading.style.darkColor = try $1.optionalPaint()
        },
        Option(.paint, "dark-background", .one("PAINT"), "The background under prefers-color-scheme: dark.") {
            $0.heading.style.darkBackground = try $1.optionalPaint()
        },
    ]

    private static let layout: [Option] = [
        Option(
            .layout, "align", .choice(Alignment.names),
            "Where shorter lines sit. A change defaults to leading."
        ) {
            $0.heading.style.alignment = try $1.choice() as Alignment
        },
        Option(.layout, "line-spacing", .one("PX"), "Extra space between lines.") {
            $0.heading.style.lineSpacing = try $1.number(.signedLength)
        },
        Option(.layout, "row-spacing", .one("PX"), "Space between the rows of a template or site file.") {
            $0.heading.style.rowSpacing = try $1.number(.signedLength)
        },
        Option(.layout, "letter-spacing", .one("PX"), "Extra space between letters that do not join.") {
            $0.heading.style.letterSpacing = try $1.number(.signedLength)
        },
        Option(.layout, "max-width", .one("PX"), "Wraps the text into even lines no wider than this.") {
            $0.heading.style.maxWidth = try $1.number(.positiveLength)
        },
        Option(
            .layout, "padding", .one("PX"),
            "Space around the ink. Default: 2, or half the size on a background."
        ) {
            $0.heading.style.padding = try $1.number(.length)
        },
        Option(
            .layout, "canvas", .one("WxH"), "Fixes the canvas, as in 1200x300. The text shrinks if it must."
        ) {
            $0.heading.style.canvas = try $1.canvasSize()
        },
    ]

    private static let output: [Option] = [
        Option(.output, "format", .choice(Format.names), "The kind of file; by default, from its extension.")
        {
            ($0.export.format, $0.formats) = (try $1.choice(), nil)
        },
        Option(.output, "animation", .choice(AnimationSyntax.names), "The language of an SVG's motion.") {
            $0.export.animation = try $1.choice()
        },
        Option(.output, "glyphs", .choice(GlyphForm.names), "Outlines serve places that drop embedded fonts.")
        {
            $0.export.glyphs = try $1.choice()
        },
        Option(.output, "scale", .one("N"), "A raster's pixels for each px. Default: 2.") {
            $0.export.scale = try $1.number(NumberField.scale.quantity)
        },
        Option(.output, "fps", .one("N"), "A raster's frames a second, up to 50. Default: 25.") {
            $0.export.framesPerSecond = try $1.number(NumberField.frameRate.quantity)
        },
        Option(.output, "at", .one("TIME"), "The moment that a png shows. Default: the still heading.") {
            $0.export.time = try $1.number(NumberField.moment.quantity)
        },
        Option(.output, "label", .one("TEXT"), "The accessible name. Default: the text.") {
            $0.heading.label = try $1.text()
        },
    ]

    private static let kit: [Option] = [
        Option(
            .kit, "kit", .choice(Kit.names),
            "Writes a set of files: light and dark, for email, or for a strict page policy."
        ) { $0.kit = try $1.choice() },
        Option(.kit, "base-url", .one("URL"), "Where a kit's files will be hosted.") {
            $0.email.baseURL = try Address($1.text(), for: $1.name).text
        },
        Option(.kit, "link", .one("URL"), "For email: where a click on the heading leads.") {
            $0.email.link = try Address($1.text(), for: $1.name).text
        },
        Option(
            .kit, "max-bytes", .one("N"),
            "For email: the most that the GIF may weigh, as in 300kB. Default: 1MB."
        ) {
            $0.email.maxBytes = try $1.byteCount()
        },
    ]
}

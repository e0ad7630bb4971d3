/// How a heading looks. Lengths are in px. Values are checked when the heading is rendered.
public struct Style: Sendable {
    /// The font size; by default 34, unless the effect has its own.
    public var size: Double?
    /// From 1 to 1,000. A font that lacks it gives the nearest that it has.
    public var weight: Double
    /// The built-in font, used when ``fonts`` is empty and as their first fallback.
    public var design: Design
    /// Font files and installed families, in order of preference. `file.ttc#2` picks a face of a collection.
    public var fonts: [String]
    /// Whether to use the font's italic. None is ever faked.
    public var isItalic: Bool
    /// The text's paint; by default #007AFF, or `currentColor` in HTML.
    public var color: Paint?
    /// The canvas's paint.
    public var background: Paint?
    /// Where shorter lines sit; by default in the centre, or leading in a change.
    public var alignment: Alignment?

    /// The text's paint under `prefers-color-scheme: dark`.
    public var darkColor: Paint?
    /// The canvas's paint under `prefers-color-scheme: dark`.
    public var darkBackground: Paint?
    /// Places on the axes of a variable font, such as `["wdth": 80]`.
    public var axes: [String: Double] = [:]
    /// OpenType features, such as `"tnum"`, `"kern=0"` or `"salt=2"`.
    public var features: [String] = []
    /// A BCP 47 tag, which picks local letter forms and line breaks.
    public var language: String?
    /// The unit that moves; by default, the effect's.
    public var split: Split?
    /// Extra space between lines.
    public var lineSpacing = 0.0
    /// Extra space between letters that do not join.
    public var letterSpacing = 0.0
    /// The width at which lines wrap.
    public var maxWidth: Double?
    /// The space around the ink; by default 2, or half the size on a background.
    public var padding: Double?
    /// A fixed canvas, in which the text shrinks if it must.
    public var canvas: CanvasSize?

    /// A line around each letter.
    public var outline: TextOutline?
    /// A shadow beneath the text.
    public var shadow: TextShadow?
    /// The radius of the background's corners.
    public var cornerRadius = 0.0
    /// A faint pattern over the background.
    public var decoration = Decoration.none
    /// The space between the line boxes of rows.
    public var rowSpacing = 0.0

    /// A style with the most common settings. Set the others as properties.
    public init(
        size: Double? = nil, weight: Double = 800, design: Design = .rounded, fonts: [String] = [],
        isItalic: Bool = false, color: Paint? = nil, background: Paint? = nil, alignment: Alignment? = nil
    ) {
        (self.size, self.weight, self.design, self.fonts, self.isItalic) = (
            size, weight, design, fonts, isItalic
        )
        (self.color, self.background, self.alignment) = (color, background, alignment)
    }
}

/// The size of a canvas, in px.
public struct CanvasSize: Hashable, Sendable {
    /// The lengths of the sides.
    public var width, height: Int

    /// A canvas of the given size.
    public init(width: Int, height: Int) { (self.width, self.height) = (width, height) }
}

extension Quantity {
    static let weight = Quantity(.none, 1...1000)
    static let canvasSide = Quantity(.pixels, 1...Limits.length)
    static let repeatCount = Quantity(.none, 1...Double(Limits.repeatCount))
}

extension Heading {
    /// The checked settings for the typesetter.
    package func typeSettings() throws(Diagnostic) -> TypeSettings {
        try style.typeSettings(for: effect.definition, textCount: texts.count)
    }
}

extension Style {
    fileprivate func typeSettings(for effect: EffectDefinition, textCount: Int) throws(Diagnostic)
        -> TypeSettings
    {
        var settings = TypeSettings(
            size: try Quantity.fontSize.check(size ?? effect.defaultSize, for: "size"))
        (settings.design, settings.fonts, settings.isItalic) = (design, fonts, isItalic)
        settings.weight = try Quantity.weight.check(weight, for: "weight")
        settings.axes = try axes.sorted { $0.key < $1.key }.map(AxisSetting.init(_:value:))
        settings.features = try features.map(FeatureSetting.init(parsing:))
        settings.language = try language.map(TypeSettings.language)
        settings.alignment = alignment ?? effect.defaultAlignment(textCount: textCount)
        settings.lineSpacing = try Quantity.signedLength.check(lineSpacing, for: "line-spacing")
        settings.letterSpacing = try Quantity.signedLength.check(letterSpacing, for: "letter-spacing")
        if let maxWidth { settings.maxWidth = try Quantity.positiveLength.check(maxWidth, for: "max-width") }
        return settings
    }
}

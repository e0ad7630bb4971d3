import GlyphSupport
import GlyphTypeset

extension Heading {
    /// The paths of the font files that the heading and its rows name.
    package var fontFiles: [String] {
        ([self] + rows).flatMap(\.style.fonts).compactMap { FontLibrary.file(in: $0)?.path }
    }

    /// The checked settings for the typesetter.
    package func typeSettings() throws(Diagnostic) -> TypeSettings {
        var settings = TypeSettings(
            size: try Quantity.fontSize.check(style.size ?? effect.definition.defaultSize, for: "size"))
        (settings.design, settings.fonts, settings.isItalic) = (style.design, style.fonts, style.isItalic)
        settings.weight = try Quantity.weight.check(style.weight, for: "weight")
        settings.axes = try style.axes.sorted { $0.key < $1.key }.map(AxisSetting.init(_:value:))
        settings.features = try style.features.map(FeatureSetting.init(parsing:))
        settings.language = try style.language.map(TypeSettings.language)
        settings.alignment = style.alignment ?? effect.definition.defaultAlignment(textCount: texts.count)
        settings.lineSpacing = try Quantity.signedLength.check(style.lineSpacing, for: "line-spacing")
        settings.letterSpacing = try Quantity.signedLength.check(style.letterSpacing, for: "letter-spacing")
        if let width = style.maxWidth {
            settings.maxWidth = try Quantity.positiveLength.check(width, for: "max-width")
        }
        return settings
    }
}

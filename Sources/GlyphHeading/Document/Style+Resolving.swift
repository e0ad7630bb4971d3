import GlyphGraphics
import GlyphSupport
import GlyphTypeset

extension SpanPaint {
    init(_ style: Style, color: Paint, darkColor: Paint?, fontSize: Double) throws(Diagnostic) {
        self.init(
            color: color, darkColor: darkColor, border: try style.outline?.border(fontSize: fontSize),
            shadow: try style.shadow?.dropShadow(fontSize: fontSize))
    }
}

extension Style {
    /// What stands in for the unknown font of a page, while the motion is planned.
    private static let pageFont = (design: Design.default, weight: 700.0)

    /// - Parameter defaultSize: The size that the text has unless one is given, and so the em of one that is.
    func fontSettings(defaultSize: Double, isRealText: Bool) throws(Diagnostic) -> FontSettings {
        let isInPageFont = isRealText && fonts.isEmpty && !hasOwnDesign
        let takesWeight = isInPageFont && !hasOwnWeight
        var font = FontSettings(
            design: isInPageFont ? Self.pageFont.design : design,
            size: try pixels(of: .size, fontSize: defaultSize) ?? defaultSize,
            weight: takesWeight ? Self.pageFont.weight : try NumberField.weight.checked(weight))
        if isRealText {
            font.realText = FontSettings.RealText(takesFamily: isInPageFont, takesWeight: takesWeight)
        }
        font.fonts = fonts
        font.isItalic = isItalic
        font.axes = try axes.sorted { $0.key < $1.key }.map(AxisSetting.init(_:value:))
        font.features = try features.map(FeatureSetting.init(parsing:))
        font.language = try language.map(FontSettings.language)
        return font
    }
}

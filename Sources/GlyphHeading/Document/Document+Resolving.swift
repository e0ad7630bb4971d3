import GlyphEffects
import GlyphFiles
import GlyphGraphics
import GlyphPhoto
import GlyphScene
import GlyphSupport
import GlyphTypeset

extension Document {
    /// Fills in a heading's defaults, and refuses whatever in it is out of range.
    ///
    /// - Parameters:
    ///   - defaultColor: The paint of text that has none of its own.
    ///   - isRealText: Whether a browser is to set the text.
    package init(
        _ heading: Heading, defaultColor: Paint, limits: RenderLimits, isRealText: Bool = false,
        photos: PhotoLibrary = PhotoLibrary(inputs: InputFiles())
    )
        throws(Diagnostic)
    {
        try TextCheck.check(heading.parts.flatMap(\.phrases).map(\.wholeText), clusterLimit: limits.clusters)
        if case .times(let count) = heading.repeats { try NumberField.repeatCount.checked(Double(count)) }
        let resolver = RowResolver(repeats: heading.repeats, defaultColor: defaultColor, photos: photos)
        var rows: [Row] = []
        for var part in heading.isOnlyBackground ? [] : heading.parts {
            part.style.isRealText = isRealText
            if isRealText { part.effect = part.effect.asRealText }
            rows += try resolver.rows(of: part)
        }
        let canvas = try Canvas(heading.style, fontSize: rows.map(\.style.font.size).max(), photos: photos)
        self.init(
            rows: rows, canvas: canvas, trigger: heading.trigger, repeats: heading.repeats,
            label: try Self.label(given: heading.label, for: rows))
    }

    private static func label(given: String?, for rows: [Row]) throws(Diagnostic) -> String {
        guard let given else {
            let texts = rows.flatMap(\.namedTexts)
            if texts.isEmpty { return rows.isEmpty ? "Waves" : "Picture" }
            return texts.map(spoken).joined(separator: ", ")
        }
        try TextCheck.checkCharacters(of: given, in: "the label")
        let label = spoken(given)
        guard !label.trimmed.isEmpty else {
            throw Diagnostic("the label is empty", hint: "leave it out to use the text")
        }
        return label
    }

    /// The text on one line, and without the soft hyphens that some screen readers stumble over.
    private static func spoken(_ text: String) -> String {
        let lines = text.split(whereSeparator: \.isNewline).map { $0.trimmed }.filter { !$0.isEmpty }
        let scalars = lines.joined(separator: " ").unicodeScalars.filter { $0 != "\u{AD}" }
        return String(String.UnicodeScalarView(scalars))
    }
}

extension Document.Row {
    /// The texts that make the accessible name. Of those that an effect makes up, only the last counts.
    fileprivate var namedTexts: [String] {
        if piece != nil { return texts.map(\.string).filter { $0 != RowResolver.unnamedPiece } }
        let isMadeUp = script.main.effect.definition.drawnTexts != nil
        return texts.prefix(isMadeUp ? 1 : .max).map(\.stillString)
    }
}

extension SpanPaint {
    init(_ style: Style, color: Paint, darkColor: Paint?, fontSize: Double) throws(Diagnostic) {
        self.init(
            color: color, darkColor: darkColor, border: try style.outline?.border(fontSize: fontSize),
            shadow: try style.shadow?.dropShadow(fontSize: fontSize))
    }
}

extension Heading {
    /// The checked font settings of the heading's own text.
    func fontSettings() throws(Diagnostic) -> FontSettings {
        try style.fontSettings(defaultSize: effect.definition.defaultSize)
    }
}

extension Style {
    /// What stands in for the unknown font of a page, while the motion is planned.
    private static let pageFont = (design: Design.default, weight: 700.0)

    /// Whether the text is in the font of its page.
    var isInPageFont: Bool { isRealText && fonts.isEmpty && !hasOwnDesign }

    /// - Parameter defaultSize: The size that the text has unless one is given, and so the em of one that is.
    func fontSettings(defaultSize: Double) throws(Diagnostic) -> FontSettings {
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

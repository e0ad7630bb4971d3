import GlyphGraphics
import GlyphScene
import GlyphSupport
import GlyphTypeset

extension Document {
    /// Fills in a heading's defaults, and refuses whatever in it is out of range.
    ///
    /// - Parameter defaultColor: The paint of text that has none of its own.
    package init(_ heading: Heading, defaultColor: Paint, limits: RenderLimits) throws(Diagnostic) {
        let texts = heading.parts.flatMap(\.texts)
        try TextCheck.check(texts, clusterLimit: limits.clusters)
        if case .times(let count) = heading.repeats { try NumberField.repeatCount.checked(Double(count)) }
        let rows = try heading.parts.map { part throws(Diagnostic) in
            try Row(part, repeats: heading.repeats, defaultColor: defaultColor)
        }
        let largestSize = rows.map(\.style.font.size).max() ?? referenceFontSize
        self.init(
            rows: rows, canvas: try Canvas(heading.style, fontSize: largestSize), trigger: heading.trigger,
            label: try Self.label(given: heading.label, for: texts))
    }

    private static func label(given: String?, for texts: [String]) throws(Diagnostic) -> String {
        guard let given else { return texts.map(spoken).joined(separator: ", ") }
        try TextCheck.checkCharacters(of: given, in: "the label")
        let label = spoken(given)
        guard !label.trimmed.isEmpty else {
            throw Diagnostic("the label is empty", hint: "leave it out to use the text")
        }
        return label
    }

    /// The text on one line, and without the soft hyphens that some screen readers stumble over.
    private static func spoken(_ text: String) -> String {
        let lines = text.split(whereSeparator: \.isNewline).map(\.trimmed).filter { !$0.isEmpty }
        let scalars = lines.joined(separator: " ").unicodeScalars.filter { $0 != "\u{AD}" }
        return String(String.UnicodeScalarView(scalars))
    }
}

extension Document.Row {
    fileprivate init(_ part: Heading, repeats: Repeat?, defaultColor: Paint) throws(Diagnostic) {
        guard part.rows.isEmpty else { throw Diagnostic("a row cannot have rows of its own") }
        let definition = part.effect.definition
        let textCount = part.texts.count
        try definition.check(textCount: textCount)
        try part.effect.checkArguments()

        let style = Document.SpanStyle(
            font: try part.fontSettings(), color: part.style.color ?? defaultColor,
            darkColor: part.style.darkColor,
            border: try part.style.outline?.border(), shadow: try part.style.shadow?.dropShadow())
        var paragraph = ParagraphSettings(
            alignment: part.style.alignment ?? definition.defaultAlignment(textCount: textCount))
        paragraph.lineSpacing = try NumberField.lineSpacing.checked(part.style.lineSpacing)
        paragraph.letterSpacing = try NumberField.letterSpacing.checked(part.style.letterSpacing)
        paragraph.maxWidth = try NumberField.maxWidth.checked(ifGiven: part.style.maxWidth)

        self.init(
            texts: part.texts.map { Document.Text(spans: [Document.Span(text: $0, style: style)]) },
            style: style,
            paragraph: paragraph, effect: part.effect, split: part.style.split ?? definition.defaultSplit,
            repeats: repeats ?? definition.defaultRepeat(textCount: textCount))
    }
}

extension Document.Canvas {
    /// The space around the ink when there is no background, in px.
    package static let barePadding = 2.0

    /// - Parameter fontSize: That of the largest row.
    fileprivate init(_ style: Style, fontSize: Double) throws(Diagnostic) {
        var background: Document.Background?
        if style.hasBackground {
            background = Document.Background(
                light: style.background, dark: style.darkBackground,
                cornerRadius: try NumberField.cornerRadius.checked(style.cornerRadius),
                decoration: style.decoration)
        }
        let usualPadding = background == nil ? Self.barePadding : (fontSize / 2).rounded(.up)
        self.init(
            size: style.canvas, padding: try Self.padding(of: style, usual: usualPadding),
            rowSpacing: try NumberField.rowSpacing.checked(style.rowSpacing), background: background)
    }

    private static func padding(of style: Style, usual: Double) throws(Diagnostic) -> Double {
        let given = try NumberField.padding.checked(ifGiven: style.padding)
        guard let size = style.canvas else { return given ?? usual }
        try size.check()
        let shortSide = Double(min(size.width, size.height))
        // On a small canvas, the usual padding would leave little room for the text.
        let padding = given ?? min(usual, (shortSide / 8).rounded(.down))
        guard 2 * padding < shortSide else {
            throw Diagnostic(
                "the padding leaves no room on a canvas of \(size.width)x\(size.height)", hint: "lower it")
        }
        return padding
    }
}

extension Heading {
    /// The checked font settings of the heading's own text.
    func fontSettings() throws(Diagnostic) -> FontSettings {
        var font = FontSettings(
            design: style.design,
            size: try NumberField.size.checked(style.size ?? effect.definition.defaultSize),
            weight: try NumberField.weight.checked(style.weight))
        font.fonts = style.fonts
        font.isItalic = style.isItalic
        font.axes = try style.axes.sorted { $0.key < $1.key }.map(AxisSetting.init(_:value:))
        font.features = try style.features.map(FeatureSetting.init(parsing:))
        font.language = try style.language.map(FontSettings.language)
        return font
    }
}

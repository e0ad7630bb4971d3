import GlyphGraphics
import GlyphMotionTree
import GlyphPhoto
import GlyphSupport

extension Canvas {
    /// The size of a background with no text. It is about as wide as a README.
    private static let usualSize = CanvasSize(width: 840, height: 100)
    /// The space beside an image or a button unless one is given, in em. A line of text brings some of its own.
    private static let usualObjectSpacing = 0.35

    init(_ style: Style, around rows: [StyledRow], photos: PhotoLibrary) throws(Diagnostic) {
        try style.canvas?.check()
        self.init()
        let largest = rows.max { $0.style.font.size < $1.style.font.size }
        let fontSize = largest?.style.font.size
        let em = fontSize ?? referenceFontSize
        size = rows.isEmpty ? style.canvas ?? Self.usualSize : style.canvas
        isFilled = size != nil && style.fit == .fill
        var usualPadding = Self.barePadding
        if style.hasBackground {
            background = try Background(style, canvas: size, fontSize: fontSize, photos: photos)
            // Text that fills its canvas has no size yet to go by, so it gets the most that is usual.
            usualPadding = isFilled ? .infinity : ((fontSize ?? 0) / 2).rounded(.up)
        }
        padding = try Self.padding(of: style, em: em, usual: usualPadding, edges: background?.wavyEdges)
        rowSpacing = try style.pixels(of: .rowSpacing, fontSize: em) ?? 0
        objectSpacing = rowSpacing != 0 ? rowSpacing : (Self.usualObjectSpacing * em).rounded()

        // In a page, the box around several rows has the page's size. So an em is worked out from the largest row's.
        let pageEm = (rows.count > 1 ? largest?.pageParagraph.size : nil) ?? .em(1)
        let hasShadow = rows.flatMap(\.textPaints).contains { $0.shadow != nil }
        pageBox.padding = Self.pagePadding(of: style, hasShadow: hasShadow)?.replacingEm(with: pageEm)
        pageBox.cornerRadius = style.hasBackground ? style[.cornerRadius]?.replacingEm(with: pageEm) : nil
        pageBox.rowSpacing = style[.rowSpacing]
    }

    private static func padding(of style: Style, em: Double, usual: Double, edges: Background.WavyEdges?)
        throws(Diagnostic)
        -> Double
    {
        let given = try style.pixels(of: .padding, fontSize: em)
        guard let size = style.canvas else { return given ?? usual }
        let wavyHeight = edges.map { $0.topDepth + $0.bottomDepth } ?? 0
        let shortSide = min(Double(size.width), Double(size.height) - wavyHeight)
        // On a small canvas, the usual padding would leave little room for the text.
        let padding = given ?? min(usual, (shortSide / 8).rounded(.down))
        guard 2 * padding < shortSide else {
            throw Diagnostic(
                "the padding leaves no room on a canvas of \(size.width)x\(size.height)", hint: "lower it",
                option: "padding")
        }
        return padding
    }

    /// In a picture, a canvas or a shadow adds room of its own, so the padding beside one may be 0.
    /// Real text gets no such room, and so keeps at least the usual padding.
    private static func pagePadding(of style: Style, hasShadow: Bool) -> Length? {
        guard style.hasBackground else { return style[.padding] }
        let usual = Length.em(0.5)
        guard let given = style[.padding] else { return usual }
        return style.canvas != nil || hasShadow ? given.atLeast(usual) : given
    }
}

extension Background {
    /// The share of a fixed canvas's height that one wavy edge takes beside a text, and that all take with none.
    private static let waveShareBesideText = 0.24
    private static let waveShareWithNoText = 0.6
    /// The depth of a wavy edge on a canvas that fits its text, in em.
    private static let usualWaveDepth = 0.8

    /// - Parameter fontSize: The size of the largest row; `nil` if there is no text.
    fileprivate init(_ style: Style, canvas: CanvasSize?, fontSize: Double?, photos: PhotoLibrary)
        throws(Diagnostic)
    {
        self.init()
        light = style.background
        dark = style.darkBackground
        cornerRadius = try style.pixels(of: .cornerRadius, fontSize: fontSize ?? referenceFontSize) ?? 0
        decoration = style.decoration
        cover = try style.cover(photos: photos)

        let sides = style.wavyEdge
        guard sides != .none else { return }
        let share =
            fontSize == nil ? Self.waveShareWithNoText / (sides == .both ? 2 : 1) : Self.waveShareBesideText
        let depth = canvas.map { Double($0.height) * share } ?? (fontSize ?? 0) * Self.usualWaveDepth
        wavyEdges = (topDepth: sides == .bottom ? 0 : depth, bottomDepth: sides == .top ? 0 : depth)
    }
}

extension Style {
    /// The opacity of a scrim that is given with none, and so would hide the photo.
    private static let usualScrimOpacity = 0.5

    /// `nil` if the style has no background image.
    func cover(photos: PhotoLibrary) throws(Diagnostic) -> Background.Cover? {
        guard let backgroundImage else { return nil }
        var scrim = scrim
        if case .solid(let color)? = scrim?.kind, color.resolved.alpha == 1 {
            scrim = Paint(color.resolved.withAlpha(Self.usualScrimOpacity))
        }
        let focus = Point(
            try NumberField.focalPoint.checked(focalPoint.x), try NumberField.focalPoint.checked(focalPoint.y)
        )
        return (try photos.photo(at: backgroundImage), focus, scrim)
    }
}

extension CanvasSize {
    /// Refuses a side that is out of range.
    package func check() throws(Diagnostic) {
        for side in [width, height] { try NumberField.canvasSide.checked(Double(side)) }
    }
}

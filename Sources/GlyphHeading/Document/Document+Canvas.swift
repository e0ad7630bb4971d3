import GlyphGraphics
import GlyphPhoto
import GlyphSupport

extension Document.Canvas {
    /// The space around the ink when there is no background, in px.
    package static let barePadding = 2.0
    /// That of a background with no text. It is about as wide as a README.
    private static let usualSize = CanvasSize(width: 840, height: 100)

    /// - Parameter fontSize: That of the largest row; `nil` if there is no text.
    init(_ style: Style, fontSize: Double?, photos: PhotoLibrary) throws(Diagnostic) {
        try style.canvas?.check()
        let size = fontSize == nil ? style.canvas ?? Self.usualSize : style.canvas
        let em = fontSize ?? referenceFontSize
        var background: Document.Background?
        if style.hasBackground {
            background = Document.Background(
                light: style.background, dark: style.darkBackground,
                cornerRadius: try style.pixels(of: .cornerRadius, fontSize: em) ?? 0,
                decoration: style.decoration,
                wavyEdge: Document.WavyEdges(style.wavyEdge, canvas: size, fontSize: fontSize),
                cover: try Document.Cover(style, photos: photos))
        }
        var usualPadding = background == nil ? Self.barePadding : ((fontSize ?? 0) / 2).rounded(.up)
        // Text that fills its canvas has no size yet to go by, so it gets the most that is usual.
        if size != nil, style.fit == .fill, background != nil { usualPadding = .infinity }
        self.init(
            size: size,
            padding: try Self.padding(of: style, em: em, usual: usualPadding, edges: background?.wavyEdge),
            rowSpacing: try style.pixels(of: .rowSpacing, fontSize: em) ?? 0, background: background,
            givenStyle: style)
    }

    /// Whether the text is to wrap and grow until it fills a fixed size.
    var isFilled: Bool { size != nil && givenStyle.fit == .fill }

    /// The part of a fixed size that the text may cover.
    var room: Rect? {
        guard let size else { return nil }
        var room = Rect(width: Double(size.width), height: Double(size.height)).outset(by: -padding)
        room.minY += background?.wavyEdge?.topDepth ?? 0
        room.maxY -= background?.wavyEdge?.bottomDepth ?? 0
        return room
    }

    private static func padding(of style: Style, em: Double, usual: Double, edges: Document.WavyEdges?)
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
                "the padding leaves no room on a canvas of \(size.width)x\(size.height)", hint: "lower it")
        }
        return padding
    }
}

extension Document.WavyEdges {
    /// The share of a fixed canvas's height that one edge takes beside a text, and that all take with none.
    private static let shareBesideText = 0.24
    private static let shareWithNoText = 0.6
    /// On a canvas that fits its text, in em.
    private static let usualDepth = 0.8

    /// `nil` if no side is wavy.
    fileprivate init?(_ sides: WavyEdge, canvas: CanvasSize?, fontSize: Double?) {
        guard sides != .none else { return nil }
        let share = fontSize == nil ? Self.shareWithNoText / (sides == .both ? 2 : 1) : Self.shareBesideText
        let depth = canvas.map { Double($0.height) * share } ?? (fontSize ?? 0) * Self.usualDepth
        self.init(topDepth: sides == .bottom ? 0 : depth, bottomDepth: sides == .top ? 0 : depth)
    }
}

extension Document.Cover {
    /// The opacity of a scrim that is given with none, and so would hide the photo.
    private static let usualScrimOpacity = 0.5

    /// `nil` if the style has no background image.
    init?(_ style: Style, photos: PhotoLibrary) throws(Diagnostic) {
        guard let path = style.backgroundImage else { return nil }
        var scrim = style.scrim
        if case .solid(let color)? = scrim?.kind, color.resolved.alpha == 1 {
            var faded = color.resolved
            faded.alpha = Self.usualScrimOpacity
            scrim = Paint(.solid(.rgba(faded)))
        }
        let focus = Point(
            try NumberField.focalPoint.checked(style.focalPoint.x),
            try NumberField.focalPoint.checked(style.focalPoint.y))
        self.init(photo: try photos.photo(at: path), focus: focus, scrim: scrim)
    }
}

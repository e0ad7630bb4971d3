import GlyphCSS
import GlyphGraphics
import GlyphMarkup
import GlyphScene
import GlyphSupport
import GlyphWebFont

/// Writes single glyphs, shapes and pictures: as `<text>` in an embedded font, or as a `<use>` of what is defined once.
final class ArtworkWriter {
    /// An element that draws something at a place.
    struct Placed {
        var element: Element
        /// Whether the element's own user space starts at that place, as it does unless `x` and `y` put text there.
        let movesUserSpace: Bool
    }

    /// Something that is defined once.
    struct Drawing: Hashable {
        private let owner: ObjectIdentifier
        private let textColor: Color?

        /// - Parameter textColor: For a colour glyph, which may have it in its gradients.
        init(of owner: AnyObject, textColor: Color? = nil) {
            self.owner = ObjectIdentifier(owner)
            self.textColor = textColor
        }
    }

    /// `nil` if no glyph is drawn as text.
    let font: WebFont?
    /// The font size of most text. Any other is set by a class.
    let fontSize: Double
    private let resources: SVGResources
    private let zoom: Double
    private let pathPlaces: Int
    private var pictureFiles: [Bitmap: PictureFile] = [:]
    private var idsByDrawing: [Drawing: String] = [:]

    /// CSS's own default, for a scene with no text.
    private static let fallbackFontSize = 16.0
    /// The pixels of a photo to a px. Most screens have no more.
    private static let photoDensity = 2.0

    init(_ scene: Scene, analysis: SceneAnalysis, form: GlyphForm, resources: SVGResources) throws(Diagnostic)
    {
        // Firefox ignores an embedded bitmap font and draws COLRv0 jagged, and WebKit cannot draw COLRv1.
        let textGlyphs = form == .text ? analysis.glyphs.filter { !$0.isColored } : []
        for glyph in analysis.glyphs {
            try Self.checkLicence(of: glyph, isInFont: form == .text && !glyph.isColored)
        }
        font = textGlyphs.isEmpty ? nil : try WebFont(textGlyphs, magnification: analysis.magnification)
        fontSize = textGlyphs.first?.metrics.size ?? Self.fallbackFontSize
        self.resources = resources
        zoom = scene.zoom
        // A point of a path may be off by a twentieth of a px, or less in small text.
        let smallestSize = analysis.glyphs.map(\.metrics.size).min() ?? Self.fallbackFontSize
        pathPlaces = (min(0.05, smallestSize / 600) / analysis.magnification).placesWithinTolerance
        for bitmap in analysis.images { pictureFiles[bitmap] = try file(of: bitmap) }
    }

    private func file(of bitmap: Bitmap) throws(Diagnostic) -> PictureFile? {
        guard case .scalable(let picture) = bitmap.source else { return nil }
        func pixels(in length: Double) -> Int {
            Int((length * zoom * Self.photoDensity).rounded().clamped(to: 1...Double(Limits.rasterSide)))
        }
        return try picture.file(
            width: pixels(in: bitmap.frame.width), height: pixels(in: bitmap.frame.height))
    }

    private static func checkLicence(of glyph: Glyph, isInFont: Bool) throws(Diagnostic) {
        guard let ban = glyph.licence.ban(onEmbeddingAsSubset: isInFont) else { return }
        throw Diagnostic(
            "the licence of \(glyph.licence.fontName) \(ban), by its fsType",
            hint: "use another font, ask its maker for a web licence, or write a GIF or a PNG")
    }

    /// The glyph as text; `nil` if it is not in the embedded font.
    func text(of glyph: Glyph, at origin: Point, places: Int, isMoving: Bool) -> Placed? {
        guard let character = font?.character(for: glyph) else { return nil }
        var text = Element("text", text: String(character))
        if isMoving {
            let tilt = tiltAgainstSnapping(fontSize: glyph.metrics.size)
            text["transform"] = origin.translation(places: places).map { "\($0) \(tilt)" } ?? tilt
        } else {
            text.attributes = Self.position(origin, places: places)
        }
        if glyph.metrics.size != fontSize {
            text.addClass(
                resources.sheet.className(declaring: "font-size:\(glyph.metrics.size.short(4))px", on: "text")
            )
        }
        return Placed(element: text, movesUserSpace: isMoving)
    }

    /// A `<use>` of a drawing. `define` is called the first time that it is drawn.
    func use(_ drawing: Drawing, at origin: Point, places: Int, define: () -> Element) -> Placed {
        // Two characters, or two rows, may have one shape.
        let id = idsByDrawing[drawing] ?? resources.id(of: define())
        idsByDrawing[drawing] = id
        var use = Element("use", ["href": "#" + id])
        use.attributes += Self.position(origin, places: places)
        return Placed(element: use, movesUserSpace: true)
    }

    private static func position(_ origin: Point, places: Int) -> [Element.Attribute] {
        let coordinates: [Element.Attribute] = [("x", origin.x.short(places)), ("y", origin.y.short(places))]
        return coordinates.filter { $0.value != "0" }
    }

    /// Browsers snap upright text to whole pixels vertically, so it stutters. This is the least tilt that stops them.
    private func tiltAgainstSnapping(fontSize: Double) -> String {
        let degrees = 8 / max(fontSize * zoom, 4)
        return "rotate(\(degrees.short((degrees / 20).placesWithinTolerance)))"
    }

    func image(of bitmap: Bitmap) -> Element {
        var image = Element("image")
        image.attributes = bitmap.frame.attributes
        image["preserveAspectRatio"] = "none"
        let file =
            switch bitmap.source {
            case .png(let bytes): PictureFile(bytes, kind: .png)
            case .scalable: pictureFiles[bitmap]
            }
        image["href"] = file.map(resources.sheet.address)
        return image
    }

    func path(of outline: Outline) -> Element { Element("path", ["d": outline.pathData(places: pathPlaces)]) }
}

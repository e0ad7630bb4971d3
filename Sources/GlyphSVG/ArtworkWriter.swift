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

    /// `nil` if no glyph is drawn as text.
    let font: WebFont?
    /// The font size of most text. Any other is set by a class.
    let fontSize: Double
    private let resources: SVGResources
    private let zoom: Double
    private let pathPlaces: Int
    private var idsByObject: [ObjectIdentifier: String] = [:]

    /// CSS's own default, for a scene with no text.
    private static let fallbackFontSize = 16.0

    init(_ scene: Scene, analysis: SceneAnalysis, form: GlyphForm, resources: SVGResources) throws(Diagnostic)
    {
        let textGlyphs = analysis.glyphs.filter { glyph in
            switch glyph.artwork {
            case .outline, .layers: form == .text
            // Firefox ignores an embedded bitmap font.
            case .bitmap: false
            }
        }
        font = textGlyphs.isEmpty ? nil : try WebFont(textGlyphs, magnification: analysis.magnification)
        fontSize = textGlyphs.first?.metrics.size ?? Self.fallbackFontSize
        self.resources = resources
        zoom = scene.zoom
        // A point of a path may be off by a twentieth of a px, or less in small text.
        let smallestSize = analysis.glyphs.map(\.metrics.size).min() ?? Self.fallbackFontSize
        pathPlaces = (min(0.05, smallestSize / 600) / analysis.magnification).placesWithinTolerance
    }

    func write(_ glyph: Glyph, at origin: Point, places: Int, isMoving: Bool) -> Placed {
        guard let character = font?.character(for: glyph) else {
            return use(glyph.artwork, of: glyph, at: origin, places: places)
        }
        var text = Element("text", text: String(character))
        if isMoving {
            let tilt = tiltAgainstSnapping(fontSize: glyph.metrics.size)
            text["transform"] = origin.translation(places: places).map { "\($0) \(tilt)" } ?? tilt
        } else {
            text.attributes = Self.position(origin, places: places)
        }
        if glyph.metrics.size != fontSize {
            text.addClass(
                resources.className(declaring: "font-size:\(glyph.metrics.size.short(4))px", on: "text"))
        }
        return Placed(element: text, movesUserSpace: isMoving)
    }

    /// A `<use>` of some artwork, which is defined the first time that `owner` is drawn.
    func use(_ artwork: Glyph.Artwork, of owner: AnyObject, at origin: Point, places: Int) -> Placed {
        let id = idsByObject[ObjectIdentifier(owner)] ?? define(artwork)
        idsByObject[ObjectIdentifier(owner)] = id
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

    private func define(_ artwork: Glyph.Artwork) -> String {
        let element = definition(of: artwork)
        // Two characters, or two rows, may have one shape.
        let key = ([element] + element.children).flatMap(\.attributes).map(\.value).joined(separator: " ")
        return resources.id(for: key) { element }
    }

    private func definition(of artwork: Glyph.Artwork) -> Element {
        switch artwork {
        case .outline(let outline):
            return path(outline, fill: nil)
        case .layers(let layers):
            return Element("g", children: layers.map { path($0.outline, fill: $0.color) })
        case .bitmap(let bitmap):
            var image = Element("image")
            image.attributes = bitmap.frame.attributes
            image["preserveAspectRatio"] = "none"
            image["href"] = resources.address(ofPicture: bitmap.png)
            return image
        }
    }

    private func path(_ outline: Outline, fill: RGBA?) -> Element {
        Element("path", ["d": outline.pathData(places: pathPlaces), "fill": fill.map { Color.rgba($0).css }])
    }
}

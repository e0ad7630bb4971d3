import GlyphGraphics
import GlyphMarkup
import GlyphScene
import GlyphSupport
import GlyphWebFont

/// Draws single glyphs: as `<text>` in an embedded font, or as uses of paths and pictures defined once.
final class GlyphWriter {
    /// `nil` if no glyph is drawn as text.
    let font: WebFont?
    /// The font size of most text. Any other is set by a class.
    let size: Double
    private let definitions: SVGResources
    private let zoom: Double
    private let pathPlaces: Int
    private var ids: [Glyph: String] = [:]

    init(_ scene: Scene, survey: SceneAnalysis, form: GlyphForm, definitions: SVGResources) throws(Diagnostic)
    {
        let typed = survey.glyphs.filter { glyph in
            switch glyph.artwork {
            case .outline, .layers: form == .text
            // Firefox ignores an embedded bitmap font.
            case .bitmap, .shape: false
            }
        }
        font = typed.isEmpty ? nil : try WebFont(typed, magnification: survey.magnification)
        size = typed.first?.metrics.size ?? 16
        self.definitions = definitions
        zoom = scene.zoom
        let smallest = survey.glyphs.map(\.metrics.size).min() ?? 16
        pathPlaces = (min(0.05, smallest / 600) / survey.magnification).placesForError
    }

    /// The glyph with its origin at `origin`, and whether the element's user space has moved there.
    func element(for glyph: Glyph, at origin: Point, places: Int, isMoving: Bool) -> (
        Element, isTranslated: Bool
    ) {
        let (x, y) = (origin.x.short(places), origin.y.short(places))
        let position: [Element.Attribute] = [("x", x), ("y", y)].filter { $0.1 != "0" }
        guard let character = font?.character(for: glyph) else {
            var use = Element("use", ["href": "#" + id(of: glyph)])
            use.attributes += position
            return (use, true)
        }
        var text = Element("text", text: String(character))
        if isMoving {
            // Upright text snaps to whole pixels vertically, and stutters. The least tilt stops that.
            let degrees = 8 / max(glyph.metrics.size * zoom, 4)
            let rotation = "rotate(\(degrees.short((degrees / 20).placesForError)))"
            text["transform"] = origin.translation(places: places).map { "\($0) \(rotation)" } ?? rotation
        } else {
            text.attributes = position
        }
        if glyph.metrics.size != size {
            let declaration = "font-size:\(glyph.metrics.size.short(4))px"
            text.addClass(
                definitions.name(for: declaration) { definitions.addRule("text.\($0){\(declaration)}") })
        }
        return (text, isMoving)
    }

    private func id(of glyph: Glyph) -> String {
        if let id = ids[glyph] { return id }
        let element = definition(of: glyph)
        // Two characters, or two rows, may have one shape.
        let key = ([element] + element.children).flatMap { $0.attributes.map(\.value) }.joined(separator: " ")
        let id = definitions.id(for: key) { element }
        ids[glyph] = id
        return id
    }

    private func definition(of glyph: Glyph) -> Element {
        func path(_ outline: Outline, fill: RGBA? = nil) -> Element {
            Element(
                "path", ["d": outline.pathData(places: pathPlaces), "fill": fill.map { Color.rgba($0).css }])
        }
        switch glyph.artwork {
        case .outline(let outline), .shape(let outline):
            return path(outline)
        case .layers(let layers):
            return Element("g", children: layers.map { path($0.outline, fill: $0.color) })
        case .bitmap(let png, let frame):
            return Element(
                "image",
                [
                    "x": frame.minX.short(), "y": frame.minY.short(), "width": frame.width.short(),
                    "height": frame.height.short(), "preserveAspectRatio": "none",
                    "href": definitions.address(of: png, type: "image/png"),
                ])
        }
    }
}

import GlyphGraphics
import GlyphMarkup

/// Filters and clips, each given as the `url()` that refers to it.
extension SVGResources {
    /// CSS's `blur()` would be shorter, but WebKit ignores it inside SVG.
    func blur(_ sigma: Double, over region: Rect) -> String {
        filter(Element("feGaussianBlur", ["stdDeviation": sigma.short(3)]), over: region)
    }

    func shadow(_ shadow: DropShadow, over region: Rect) -> String {
        let primitive = Element(
            "feDropShadow",
            [
                "dx": shadow.offset.x.short(), "dy": shadow.offset.y.short(),
                "stdDeviation": shadow.blur.short(3),
                "flood-color": shadow.color.css,
            ])
        return filter(primitive, over: region)
    }

    func clip(_ outline: Outline) -> String {
        let data = outline.pathData(places: 2)
        return
            "url(#\(id(for: "clip " + data) { Element("clipPath", children: [Element("path", ["d": data])]) }))"
    }

    /// The default region would cut off the blur of a narrow glyph.
    private func filter(_ primitive: Element, over region: Rect) -> String {
        let region = region.outset(by: 1).integral
        let frame = [region.minX, region.minY, region.width, region.height].map { $0.short() }
        let filter = id(for: (primitive.attributes.map(\.value) + frame).joined(separator: " ")) {
            Element(
                "filter",
                [
                    "filterUnits": "userSpaceOnUse", "x": frame[0], "y": frame[1], "width": frame[2],
                    "height": frame[3],
                    "color-interpolation-filters": "sRGB",
                ], children: [primitive])
        }
        return "url(#\(filter))"
    }
}

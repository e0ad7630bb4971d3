import GlyphGraphics
import GlyphMarkup

/// Filters and clipping paths, each given as the `url()` that refers to it.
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

    func clipPath(_ outline: Outline) -> String {
        let data = outline.pathData(places: 2)
        let id = id(for: "clip " + data) { Element("clipPath", children: [Element("path", ["d": data])]) }
        return "url(#\(id))"
    }

    /// The default region would cut off the blur of a narrow glyph.
    private func filter(_ primitive: Element, over region: Rect) -> String {
        let frame = region.outset(by: 1).integral.attributes
        let key = (primitive.attributes + frame).map(\.value).joined(separator: " ")
        let id = id(for: key) {
            var filter = Element("filter", ["filterUnits": "userSpaceOnUse"], children: [primitive])
            filter.attributes += frame
            filter["color-interpolation-filters"] = "sRGB"
            return filter
        }
        return "url(#\(id))"
    }
}

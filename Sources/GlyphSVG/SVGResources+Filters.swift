import GlyphCSS
import GlyphGraphics
import GlyphMarkup

/// Filters and clipping paths, each given as the `url()` that refers to it.
extension SVGResources {
    /// CSS's `blur()` would be shorter, but WebKit ignores it inside SVG.
    func blur(_ sigma: Double, over region: Rect) -> String {
        filter([Element("feGaussianBlur", ["stdDeviation": sigma.short(3)])], over: region)
    }

    func shadow(_ shadow: DropShadow, over region: Rect) -> String {
        guard !shadow.hidesCaster else { return shadowAlone(shadow, over: region) }
        let primitive = Element(
            "feDropShadow",
            [
                "dx": shadow.offset.x.short(), "dy": shadow.offset.y.short(),
                "stdDeviation": shadow.blur.short(3),
                "flood-color": shadow.color.css,
            ])
        return filter([primitive], over: region)
    }

    private func shadowAlone(_ shadow: DropShadow, over region: Rect) -> String {
        let offset = Element(
            "feOffset", ["dx": shadow.offset.x.short(), "dy": shadow.offset.y.short(), "result": "shape"])
        let tinting = [
            Element("feFlood", ["flood-color": shadow.color.css]),
            Element("feComposite", ["in2": "shape", "operator": "in"]),
        ]
        let blurring =
            shadow.blur > 0 ? [Element("feGaussianBlur", ["stdDeviation": shadow.blur.short(3)])] : []
        return filter([offset] + tinting + blurring, over: region)
    }

    func clipPath(_ outline: Outline) -> String {
        let data = outline.pathData(places: 2)
        let id = id(for: "clip " + data) { Element("clipPath", children: [Element("path", ["d": data])]) }
        return "url(#\(id))"
    }

    /// The default region would cut off the blur of a narrow glyph.
    private func filter(_ primitives: [Element], over region: Rect) -> String {
        var filter = Element("filter", ["filterUnits": "userSpaceOnUse"], children: primitives)
        filter.attributes += region.outset(by: 1).integral.attributes
        filter["color-interpolation-filters"] = "sRGB"
        return "url(#\(id(of: filter)))"
    }
}

import GlyphGraphics
import GlyphMarkup

extension Fill {
    var hasGradient: Bool {
        [light, dark].contains { if case .gradient = $0?.kind { true } else { false } }
    }
}

extension SVGResources {
    /// Paints `element`, whose user space starts at `origin`. That and the fill's box are on the canvas.
    func paint(_ element: inout Element, with fill: Fill, origin: Point = .zero, property: String = "fill") {
        element[property] = reference(to: fill.light, across: fill.box, origin: origin)
        guard let dark = fill.dark else { return }
        let declaration = "\(property):\(reference(to: dark, across: fill.box, origin: origin))"
        element.addClass(name(for: declaration) { addRule(".\($0){\(declaration)}", under: .dark) })
    }

    private func reference(to paint: Paint, across box: Rect, origin: Point) -> String {
        switch paint.kind {
        case .solid(let color):
            return color.css
        case .gradient(let gradient):
            let shared = id(of: gradient, across: box)
            // A gradient restarts in each translated glyph, so each needs a copy that is shifted back.
            guard let shift = (origin * -1).translation(places: 1) else { return "url(#\(shared))" }
            let shifted = id(for: shared + shift) {
                Element("linearGradient", ["href": "#" + shared, "gradientTransform": shift])
            }
            return "url(#\(shifted))"
        }
    }

    private func id(of gradient: Gradient, across box: Rect) -> String {
        let (start, end) = gradient.line(in: box)
        let line = [start.x, start.y, end.x, end.y].map { $0.short(1) }
        let stops = gradient.stops.map { (offset: $0.position.short(4), color: $0.color.css) }
        return id(for: (line + stops.flatMap { [$0.offset, $0.color] }).joined(separator: " ")) {
            Element(
                "linearGradient",
                [
                    "gradientUnits": "userSpaceOnUse", "x1": line[0], "y1": line[1], "x2": line[2],
                    "y2": line[3],
                ],
                children: stops.map { Element("stop", ["offset": $0.offset, "stop-color": $0.color]) })
        }
    }
}

import GlyphGraphics
import GlyphMarkup
import GlyphScene

extension Fill {
    var hasGradient: Bool {
        [light, dark].contains { paint in
            if case .gradient = paint?.kind { true } else { false }
        }
    }
}

extension SVGResources {
    /// Paints `element` in both colour schemes.
    ///
    /// - Parameters:
    ///   - space: Where the element's user space is, in the coordinates of the fill's box.
    ///   - property: "fill" or "stroke".
    func paint(
        _ element: inout Element, with fill: Fill, in space: FillSpace = FillSpace(),
        property: String = "fill"
    ) {
        element[property] = value(of: fill.light, across: fill.box, in: space)
        guard let dark = fill.dark else { return }
        let darkValue = value(of: dark, across: fill.box, in: space)
        element.addClass(className(declaring: "\(property):\(darkValue)", under: .dark))
    }

    private func value(of paint: Paint, across box: Rect, in space: FillSpace) -> String {
        switch paint.kind {
        case .solid(let color):
            return color.css
        case .gradient(let gradient):
            let sharedID = id(of: gradient, across: box)
            // A gradient starts anew in each element's own user space, so each needs a copy that is moved back.
            guard let wayBack = Self.inverse(of: space) else { return "url(#\(sharedID))" }
            let movedID = id(for: sharedID + wayBack) {
                Element("linearGradient", ["href": "#" + sharedID, "gradientTransform": wayBack])
            }
            return "url(#\(movedID))"
        }
    }

    /// The transform that undoes `space`; `nil` if there is nothing to undo.
    private static func inverse(of space: FillSpace) -> String? {
        guard space.toFill != nil else { return (space.origin * -1).translation(places: 1) }
        return space.transform.inverse?.matrix
    }

    private func id(of gradient: Gradient, across box: Rect) -> String {
        let (start, end) = gradient.line(in: box)
        let ends: [Element.Attribute] = [
            ("x1", start.x.short(1)), ("y1", start.y.short(1)), ("x2", end.x.short(1)),
            ("y2", end.y.short(1)),
        ]
        let stops = gradient.stops.map {
            Element("stop", ["offset": $0.position.short(4), "stop-color": $0.color.css])
        }
        let key = (ends + stops.flatMap(\.attributes)).map(\.value).joined(separator: " ")
        return id(for: key) {
            var element = Element("linearGradient", ["gradientUnits": "userSpaceOnUse"], children: stops)
            element.attributes += ends
            return element
        }
    }
}

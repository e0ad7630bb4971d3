import GlyphCSS
import GlyphGraphics
import GlyphMarkup

extension Point {
    /// The `translate()` for this offset, or `nil` if it rounds to nothing.
    func translation(places: Int) -> String? {
        let across = x.short(places)
        let down = y.short(places)
        if down != "0" { return "translate(\(across) \(down))" }
        return across == "0" ? nil : "translate(\(across))"
    }
}

extension Transform {
    /// The transform as SVG's `matrix()`.
    var matrix: String {
        let numbers = [a, b, c, d].map { $0.short(5) } + [e, f].map { $0.short(3) }
        return "matrix(\(numbers.joined(separator: " ")))"
    }
}

extension Rect {
    /// The rectangle as `x`, `y`, `width` and `height`.
    var attributes: [Element.Attribute] {
        [("x", minX.short()), ("y", minY.short()), ("width", width.short()), ("height", height.short())]
    }
}

/// A paint, with another to use under `prefers-color-scheme: dark`, and the box that its gradients span.
package struct Fill: Hashable, Sendable {
    package var light: Paint
    package var dark: Paint?
    package var box: Rect
    /// A line of one colour around each glyph, beneath its fill.
    package var border: Border?

    package init(_ light: Paint, dark: Paint? = nil, across box: Rect) {
        self.light = light
        self.dark = dark == light ? nil : dark
        self.box = box
    }

    package var hasGradient: Bool { light.isGradient || dark?.isGradient == true }

    /// The one colour that it has in both schemes and on any page; `nil` if it has no such.
    package var fixedColor: RGBA? {
        guard dark == nil, case .solid(.rgba(let color)) = light.kind else { return nil }
        return color
    }
}

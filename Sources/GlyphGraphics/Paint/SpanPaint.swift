/// How a stretch of text is painted.
package struct SpanPaint: Hashable, Sendable {
    package let color: Paint
    package let darkColor: Paint?
    package var border: Border?
    package var shadow: DropShadow?
    /// Tells the phrases of a text apart that have a gradient of their own. With `nil`, a gradient spans the row.
    package var gradientOwner: Int?

    package init(color: Paint, darkColor: Paint?, border: Border? = nil, shadow: DropShadow? = nil) {
        self.color = color
        self.darkColor = darkColor
        self.border = border
        self.shadow = shadow
    }

    package var hasGradient: Bool { color.isGradient || darkColor?.isGradient == true }

    /// Every colour that it has.
    package var colors: [Color] {
        color.colors + (darkColor?.colors ?? []) + [border?.color, shadow?.color].compactMap { $0 }
    }
}

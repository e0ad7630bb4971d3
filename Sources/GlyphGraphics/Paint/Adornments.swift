/// A line around text.
package struct Border: Hashable, Sendable {
    package var color: Color
    /// How far it reaches beyond the glyph's edge.
    package var width: Double

    package init(color: Color, width: Double) { (self.color, self.width) = (color, width) }
}

/// A tinted, blurred copy of a node, beneath it.
package struct DropShadow: Hashable, Sendable {
    package var color: Color
    package var offset: Point
    /// The σ of the blur.
    package var blur: Double

    package init(color: Color, offset: Point, blur: Double) {
        (self.color, self.offset, self.blur) = (color, offset, blur)
    }
}

/// Draws glyphs as a pen would, along their contours, in place of filling them.
package struct Pen: Hashable, Sendable {
    package var width: Double
    /// At least the length of the longest contour.
    package var reach: Double

    package init(width: Double, reach: Double) { (self.width, self.reach) = (width, reach) }
}

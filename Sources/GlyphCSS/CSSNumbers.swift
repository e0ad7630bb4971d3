import GlyphMotion
import GlyphSupport

extension Double {
    /// The number as CSS and SVG attributes take it, with no leading zero.
    package func short(_ places: Int = 2) -> String { decimal(places: places, leadingZero: false) }

    /// A number that has been rounded already, with all the digits that it has left.
    package var inFull: String { short(9) }
}

extension Easing {
    /// The four numbers, as both CSS and SMIL write them.
    package var numbers: [String] { [x1, y1, x2, y2].map { $0.short(5) } }
}

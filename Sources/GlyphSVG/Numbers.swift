import GlyphGraphics
import GlyphPlatform

extension Double {
    /// The number as CSS and SVG attributes take it, with no leading zero.
    func short(_ places: Int = 2) -> String { decimal(places: places, leadingZero: false) }
}

extension Point {
    /// The `translate()` for this offset, or `nil` if it rounds to nothing.
    func translation(places: Int) -> String? {
        let (x, y) = (x.short(places), y.short(places))
        return y != "0" ? "translate(\(x) \(y))" : x != "0" ? "translate(\(x))" : nil
    }
}

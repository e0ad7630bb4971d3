import GlyphBase
import GlyphPlatform
import GlyphScene

extension Double {
    /// The number as CSS and SVG attributes take it, with no leading zero.
    func short(_ places: Int = 2) -> String { decimal(places: places, leadingZero: false) }

    func rounded(places: Int) -> Double {
        let scale = pow(10, Double(places))
        return (self * scale).rounded() / scale
    }

    /// The decimal places that keep a number's rounding error within this much.
    var placesForError: Int { self > 0 ? Int(log10(0.5 / self).rounded(.up).clamped(to: 0...9)) : 9 }
}

extension Point {
    /// The `translate()` for this offset, or `nil` if it rounds to nothing.
    func translation(places: Int) -> String? {
        let (x, y) = (x.short(places), y.short(places))
        return y != "0" ? "translate(\(x) \(y))" : x != "0" ? "translate(\(x))" : nil
    }
}

import GlyphGraphics
import GlyphSupport

extension Document {
    /// Refuses a `var()` that would have no colour in a format which cannot see the page.
    func checkVariablesHaveFallbacks(for format: Format) throws(Diagnostic) {
        let backgrounds = [canvas.background?.light, canvas.background?.dark].compactMap { $0 }
        let colors = rows.flatMap(\.paints).flatMap(\.colors) + backgrounds.flatMap(\.colors)
        guard let name = colors.lazy.compactMap(\.variableWithNoFallback).first else { return }
        throw Diagnostic(
            "\(format.rawValue) cannot read the page's variable \(name)",
            hint: "give a fallback, as in 'var(\(name), tomato)', or use the html or html-text format")
    }
}

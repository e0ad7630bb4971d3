import GlyphCSS
import GlyphMarkup

/// Keeps the words that slide to make room for a swap out of Chromium's count of layout shifts.
///
/// Nothing outside the heading moves, but the words are moved by layout and not by a transform. Chromium passes over
/// what is hidden or sticky. So all of such a layer is hidden, but for sticky boxes that draw the words.
struct SlidingWords {
    let sheet: ScopedSheet

    /// Hides an element, and all within it that does not say otherwise.
    func hide(_ element: inout Element) { element.addClass(className(declaring: "visibility:hidden")) }

    /// Shows an element that is no box of its own, and so is not counted.
    func show(_ element: inout Element) { element.addClass(className(declaring: "visibility:visible")) }

    /// A box that shows some others. It is too far from the top ever to stick.
    func box(showing boxes: [Element]) -> Element {
        let name = className(declaring: "visibility:visible;position:sticky;top:-1e6px")
        return Element("b", ["class": name], children: boxes)
    }

    /// Only Chromium knows the property that is asked for. WebKit would fail to draw a box within hidden ones.
    private func className(declaring declarations: String) -> String {
        sheet.name(for: "sliding " + declarations) { name in
            sheet.addRule("@supports(-webkit-app-region:drag){.\(sheet.rootName) .\(name){\(declarations)}}")
        }
    }
}

import GlyphSupport

/// A drawing that is no part of any font, such as a caret or a pattern. One that is used twice is one object.
package final class Shape: Sendable, HashableByIdentity {
    package let outline: Outline
    package let bounds: Rect
    /// The font size of the text that it goes with, in px. Its motion is written as exactly as that text's.
    package let textSize: Double

    package init(_ outline: Outline, textSize: Double = referenceFontSize) {
        self.outline = outline
        bounds = outline.bounds
        self.textSize = textSize
    }
}

import GlyphGraphics

/// How a stretch of text looks.
package struct SpanStyle: Hashable, Sendable {
    package var font: FontSettings
    package let paint: SpanPaint
    /// The size as it was given, where an em is the size of the row; `nil` if it is the row's.
    package var givenSize: Length?

    package init(font: FontSettings, paint: SpanPaint) {
        self.font = font
        self.paint = paint
    }
}

import GlyphGraphics

/// All that decides where the lines and letters of a text go. Lengths are in px.
package struct ParagraphSettings: Sendable {
    package var alignment: Alignment
    package var lineSpacing = 0.0
    package var letterSpacing = 0.0
    /// The width at which lines wrap.
    package var maxWidth: Double?

    package init(alignment: Alignment) { self.alignment = alignment }
}

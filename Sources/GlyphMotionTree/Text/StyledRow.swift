import GlyphGraphics
import GlyphTypeset

/// The texts of one row and how they look, with every default filled in.
package final class StyledRow: Sendable {
    /// Never empty. Only a row with one text has swaps.
    package let texts: [StyledText]
    /// The style that the row's spans start from. Its font sets the least height of the lines.
    package let style: SpanStyle
    package let paragraph: ParagraphSettings
    package let pageParagraph: PageParagraph
    /// The degrees by which the row is bent.
    package let curve: Double
    /// The OpenType features that the row's motion needs.
    package let features: [String]

    package init(
        texts: [StyledText], style: SpanStyle, paragraph: ParagraphSettings, pageParagraph: PageParagraph,
        curve: Double, features: [String]
    ) {
        self.texts = texts
        self.style = style
        self.paragraph = paragraph
        self.pageParagraph = pageParagraph
        self.curve = curve
        self.features = features
    }

    package var isRightToLeft: Bool { TextLayoutEngine.isRightToLeft(texts[0].string) }

    /// The paints of all its spans.
    package var textPaints: [SpanPaint] { texts.flatMap { $0.spans.map(\.style.paint) } }

    /// The paints of its spans and its bars.
    package var paints: [SpanPaint] { textPaints + texts.flatMap { $0.bars.map(\.paint) } }
}

/// A row's paragraph as a browser is told to set it. What is `nil` is left to the page.
package struct PageParagraph: Sendable {
    package var size, letterSpacing, lineSpacing, maxWidth: Length?
    package var alignment: Alignment?

    package init() {}
}

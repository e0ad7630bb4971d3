import GlyphEffects
import GlyphGraphics
import GlyphScene
import GlyphTypeset

/// A heading with every default filled in and every value checked. Nothing after it needs to check one again.
///
/// Its styles are kept apart by what they apply to: a span of text, the paragraphs of a row, or the canvas.
package struct Document: Sendable {
    /// How a stretch of text looks.
    package struct SpanStyle: Sendable {
        package let font: FontSettings
        package let color: Paint
        package let darkColor: Paint?
        package let border: Border?
        package let shadow: DropShadow?
    }

    package struct Span: Sendable {
        package let text: String
        package let style: SpanStyle
    }

    /// One text of a row, or one step of its change.
    package struct Text: Sendable {
        package let spans: [Span]

        package var string: String { spans.map(\.text).joined() }
    }

    package struct Row: Sendable {
        /// Never empty.
        package let texts: [Text]
        /// The style that the row's spans start from. Its font sets the height of the lines.
        package let style: SpanStyle
        package let paragraph: ParagraphSettings
        package let effect: Effect
        /// The unit that moves.
        package let split: Split
        package let repeats: Repeat
    }

    package struct Background: Sendable {
        /// `nil` if there is one only in the dark scheme.
        package let light: Paint?
        package let dark: Paint?
        package let cornerRadius: Double
        package let decoration: Decoration
    }

    package struct Canvas: Sendable {
        /// `nil` if the canvas is as large as the heading needs.
        package let size: CanvasSize?
        package let padding: Double
        package let rowSpacing: Double
        package let background: Background?
    }

    /// From the top down. Never empty.
    package let rows: [Row]
    package let canvas: Canvas
    package var trigger: Trigger
    /// The accessible name.
    package let label: String
}

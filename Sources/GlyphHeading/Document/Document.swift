import GlyphEffects
import GlyphGraphics
import GlyphPhoto
import GlyphScene
import GlyphSupport
import GlyphTypeset

/// A heading with every default filled in and every value checked. Nothing after it needs to check one again.
///
/// Its styles are kept apart by what they apply to: a span of text, the paragraphs of a row, or the canvas.
package struct Document: Sendable {
    package struct Span: Sendable {
        package let text: String
        package let style: SpanStyle
    }

    /// One text of a row, or one step of its change.
    package struct Text: Sendable {
        /// With those of every alternative.
        package var spans: [Span] = []
        package var script = TextScript()
        /// One for each bar of the script.
        package var barPaints: [SpanPaint] = []

        package var string: String { spans.map(\.text).joined() }

        /// The text with only the first alternative of each swap.
        var stillString: String {
            let hidden = Set(script.swaps.flatMap { $0.alternatives.dropFirst().joined() })
            return spans.indices.filter { !hidden.contains($0) }.map { spans[$0].text }.joined()
        }
    }

    /// What a row moves as one piece, in the place of letters.
    enum Piece: Sendable {
        /// - Parameter size: In px.
        case image(Photo, size: Point)
        /// That of a button. The next row is its label.
        case plate(Plate)
    }

    /// Lengths are in px.
    struct Plate: Sendable {
        let light: Paint
        let dark: Paint?
        let cornerRadius: Double
        let padding: Point
    }

    package struct Row: Sendable {
        /// Never empty.
        package let texts: [Text]
        /// The style that the row's spans start from. Its font sets the least height of the lines.
        package let style: SpanStyle
        package var paragraph: ParagraphSettings
        /// The degrees by which it is bent.
        package let curve: Double
        package let script: RowScript
        /// With its lengths in their own units, and with no default filled in.
        let givenStyle: Style
        /// What is asked of the row that it does not do.
        let warnings: [Diagnostic]
        /// If there is one, the row's text is not drawn, and only names it.
        var piece: Piece?
        /// Whether the row is drawn on the plate of the row before, and so has no place of its own.
        var isLabel = false

        /// Whether it is neither an image nor part of a button.
        package var isPlainText: Bool { piece == nil && !isLabel }

        var plate: Plate? {
            if case .plate(let plate) = piece { plate } else { nil }
        }

        /// Those of all its spans.
        var textPaints: [SpanPaint] { texts.flatMap { $0.spans.map(\.style.paint) } }
        /// Those of its spans and its bars.
        var paints: [SpanPaint] { textPaints + texts.flatMap(\.barPaints) }
    }

    /// How far the waves reach into the canvas from its sides, in px; 0 where a side is straight.
    package struct WavyEdges: Sendable {
        package let topDepth, bottomDepth: Double
    }

    /// A photo that covers the canvas.
    struct Cover: Sendable {
        let photo: Photo
        /// In shares of its width and height.
        let focus: Point
        let scrim: Paint?
    }

    package struct Background: Sendable {
        /// `nil` if there is only a photo, or a paint for the dark scheme.
        package let light: Paint?
        package let dark: Paint?
        package let cornerRadius: Double
        package let decoration: Decoration
        package let wavyEdge: WavyEdges?
        let cover: Cover?

        package var hasPhoto: Bool { cover != nil }
    }

    package struct Canvas: Sendable {
        /// `nil` if the canvas is as large as the heading needs.
        package let size: CanvasSize?
        package let padding: Double
        package let rowSpacing: Double
        package let background: Background?
        /// With its lengths in their own units, and with no default filled in.
        let givenStyle: Style
    }

    /// From the top down. Only a background with a wavy edge may have none.
    package var rows: [Row]
    package let canvas: Canvas
    package var trigger: Trigger
    /// `nil` leaves it to each effect.
    package let repeats: Repeat?
    /// The accessible name.
    package let label: String
}

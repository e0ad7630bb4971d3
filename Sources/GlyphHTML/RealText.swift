import GlyphEffects
import GlyphGraphics
import GlyphScene
import GlyphTypeset

/// A heading as it is handed to a browser to set: its rows, their motion, and the box around them.
///
/// A length or an alignment that is `nil` is left to the page.
package struct RealText: Sendable {
    /// What is given of a row's paragraphs.
    package struct Paragraph: Sendable {
        package var size, letterSpacing, lineSpacing, maxWidth: Length?
        package var alignment: Alignment?

        package init() {}
    }

    /// A character that shows in the place of a cluster.
    package struct StandIn: Sendable {
        let text: String
        /// The factor by which it is made narrower, so that it does not run into its neighbours.
        let squeeze: Double

        package init(_ text: String, squeeze: Double) {
            self.text = text
            self.squeeze = squeeze
        }
    }

    package struct Row: Sendable {
        let plan: MotionPlan.Row
        let script: RowScript
        let style: SpanStyle
        /// By text and span.
        package var spanStyles: [[SpanStyle]] = []
        /// By text and bar.
        package var barPaints: [[SpanPaint]] = []
        package var paragraph = Paragraph()
        /// The alignment under which the motion was planned.
        package var plannedAlignment = Alignment.leading
        /// For each font that is not the page's. The first of each sets the height of its lines.
        package var typefaces: [FontSettings: [Typeface]] = [:]
        package var standIns: @Sendable (Alphabet, _ text: Int, _ cluster: Int) -> [StandIn] = { _, _, _ in []
        }

        package init(plan: MotionPlan.Row, script: RowScript, style: SpanStyle) {
            self.plan = plan
            self.script = script
            self.style = style
        }
    }

    /// What is given of the box around the rows.
    package struct Box: Sendable {
        package var background, darkBackground: Paint?
        package var padding, cornerRadius, rowSpacing: Length?

        package init() {}
    }

    let rows: [Row]
    let box: Box
    /// The same motion as a picture, which says how exactly each clip must be written, and when all has ended.
    let scene: Scene

    package init(rows: [Row], box: Box, scene: Scene) {
        self.rows = rows
        self.box = box
        self.scene = scene
    }
}

extension RealText.Row {
    /// The share of a line's own height that is above its baseline, in most fonts.
    private static let usualAscentShare = 0.8

    var isRightToLeft: Bool {
        TextLayoutEngine.isRightToLeft(script.texts[0].spans.map(\.text).joined())
    }

    var hasSwaps: Bool { !script.texts[0].swaps.isEmpty }

    /// The share of an inline box's height that is above its baseline.
    func ascentShare(of font: FontSettings) -> Double {
        guard let metrics = typefaces[font]?.first?.metrics, metrics.ascent + metrics.descent > 0 else {
            return Self.usualAscentShare
        }
        return metrics.ascent / (metrics.ascent + metrics.descent)
    }

    func clusters(in range: TextRange) -> ArraySlice<Cluster> {
        plan.layouts[range.text].clusters[range.clusters]
    }

    /// That of the span in which some clusters start.
    func style(of range: TextRange) -> SpanStyle {
        spanStyles[range.text][plan.layouts[range.text].clusters[range.clusters.lowerBound].span]
    }
}

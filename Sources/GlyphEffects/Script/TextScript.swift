/// What the spans of one text do. A span is known by its index, and the spans of all alternatives are counted.
package struct TextScript: Sendable {
    package struct Span: Equatable, Sendable {
        package let text: String
        /// Spans of one row that are drawn alike have the same number.
        let look: Int

        package init(_ text: String, look: Int) {
            self.text = text
            self.look = look
        }
    }

    /// Words that take each other's place.
    package struct Swap: Sendable {
        /// The spans of each. The first is in the still heading.
        package let alternatives: [Range<Int>]
        package let play: Play

        package init(alternatives: [Range<Int>], play: Play) {
            self.alternatives = alternatives
            self.play = play
        }
    }

    /// An effect that only some spans play.
    package struct SpanEffect: Sendable {
        let spans: Range<Int>
        /// How many others it is within.
        let depth: Int
        package let play: Play

        package init(spans: Range<Int>, depth: Int, play: Play) {
            self.spans = spans
            self.depth = depth
            self.play = play
        }
    }

    /// A band of colour along some spans.
    package struct Bar: Sendable {
        package enum Kind: Hashable, Sendable {
            case highlight(cornerRadius: Double)
            case underline
            case strikethrough

            package var isHighlight: Bool {
                if case .highlight = self { true } else { false }
            }
        }

        package let kind: Kind
        package var spans: Range<Int>
        /// Those of the text, which the bar's size follows.
        package let fontSize, weight: Double

        /// How far a highlight reaches beyond each end of its words, in em.
        package static let highlightOverhang = 0.1
        // In em below the baseline.
        private static let highlightSpan = -0.88...0.26
        private static let underlineTop = 0.11
        private static let strikethroughMiddle = -0.27

        /// From its top to its bottom, in em below the baseline. A line's thickness grows with the text's weight.
        package var verticalExtent: ClosedRange<Double> {
            let thickness = 0.04 + 0.05 * min(weight, 900) / 900
            return switch kind {
            case .highlight: Self.highlightSpan
            case .underline: Self.underlineTop...Self.underlineTop + thickness
            case .strikethrough:
                Self.strikethroughMiddle - thickness / 2...Self.strikethroughMiddle + thickness / 2
            }
        }

        package init(_ kind: Kind, spans: Range<Int>, fontSize: Double, weight: Double) {
            self.kind = kind
            self.spans = spans
            self.fontSize = fontSize
            self.weight = weight
        }
    }

    package var spans: [Span] = []
    /// In reading order.
    package var swaps: [Swap] = []
    package var effects: [SpanEffect] = []
    /// In the order in which they start. One comes before those within it.
    package var bars: [Bar] = []

    package init() {}
}

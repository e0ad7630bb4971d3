import GlyphCSS
import GlyphMotionTree
import GlyphTypeset

/// All that the writers of one row share.
final class RowContext {
    let source: MotionTree.Row
    let isRightToLeft: Bool
    let sheet: ScopedSheet
    let animator: ElementAnimator

    let spans: SpanRules
    let letters: Letters
    let carets: CaretMarks
    let masks = MaskOpenings()
    /// `nil` if the row has no swaps.
    let slidingWords: SlidingWords?

    init(_ source: MotionTree.Row, sheet: ScopedSheet, animator: ElementAnimator, fonts: FontRules) {
        self.source = source
        self.sheet = sheet
        self.animator = animator
        isRightToLeft = source.styled.isRightToLeft
        slidingWords = source.hasSwaps ? SlidingWords(sheet: sheet) : nil

        spans = SpanRules(source, sheet: sheet, fonts: fonts)
        letters = Letters(source, sheet: sheet, spans: spans)
        carets = CaretMarks(source, sheet: sheet, letters: letters)
    }
}

extension MotionTree.Row {
    /// The share of a line's own height that is above its baseline, in most fonts.
    private static let usualAscentShare = 0.8

    var hasSwaps: Bool { !styled.texts[0].swaps.isEmpty }

    /// The share of an inline box's height that is above its baseline.
    func ascentShare(of font: FontSettings) -> Double {
        guard let metrics = extras.typefaces[font]?.first?.metrics, metrics.ascent + metrics.descent > 0
        else { return Self.usualAscentShare }
        return metrics.ascent / (metrics.ascent + metrics.descent)
    }
}

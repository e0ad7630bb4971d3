import GlyphCSS
import GlyphEffects

/// All that the writers of one row share.
struct RowContext {
    let source: RealText.Row
    let isRightToLeft: Bool
    let sheet: ScopedSheet
    let animator: ElementAnimator
    let phases: PhaseTable
    let spans: SpanRules
    let letters: Letters
    let carets: CaretMarks
    let masks = MaskOpenings()
    /// `nil` if the row has no swaps.
    let slidingWords: SlidingWords?

    init(_ source: RealText.Row, sheet: ScopedSheet, animator: ElementAnimator, fonts: FontRules) {
        self.source = source
        self.sheet = sheet
        self.animator = animator
        isRightToLeft = source.isRightToLeft
        slidingWords = source.hasSwaps ? SlidingWords(sheet: sheet) : nil
        phases = PhaseTable(source.plan)
        spans = SpanRules(source, sheet: sheet, fonts: fonts)
        letters = Letters(source, sheet: sheet, spans: spans)
        carets = CaretMarks(source, sheet: sheet, letters: letters)
    }
}

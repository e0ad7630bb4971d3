import GlyphEffects
import GlyphTypeset

/// A row's motion, with all that it takes to draw it: the other glyphs that it shows, and the arc that it is on.
struct StagedRow {
    var plan: MotionPlan.Row
    /// `nil` if the row is straight.
    let arc: Arc?
    let standIns: StandIns
    /// By text and cluster; empty if no glyph changes its shape.
    var variedClusters: [[VariedCluster?]] = []

    /// For real text, the typefaces of each font that is not the page's.
    var typefaces: [FontSettings: [Typeface]] = [:]

    /// See ``MotionPlan/Row/stages``.
    var stages: [StagedRow]? {
        plan.stages?.map { stage in
            var row = self
            row.plan = stage
            return row
        }
    }
}

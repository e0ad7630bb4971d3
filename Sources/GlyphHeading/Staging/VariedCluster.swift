import GlyphGraphics
import GlyphScene

/// A cluster that moves along the axes of its font.
struct VariedCluster {
    /// In place of the cluster's own.
    let glyphs: [PlacedGlyph]
    let timeline: Timeline
    let grid: MasterGrid
    /// For each place of the grid, how much wider the cluster is there, in px.
    let growths: [Double]

    func growth(at place: [Double]) -> Double {
        grid.shares(at: place).reduce(0) { $0 + growths[$1.master] * $1.share }
    }
}

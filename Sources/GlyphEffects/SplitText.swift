import GlyphGraphics
import GlyphTypeset

/// One text of a row, set and cut into the units that an effect moves.
struct SplitText {
    /// Its place among the texts of its row.
    let index: Int
    /// Two texts with equal spans are the same to the eye.
    let spans: ArraySlice<TextScript.Span>
    let layout: TextLayout
    /// In reading order. A space may be one, with no ink.
    let units: [TextUnit]

    /// What some clusters look like, and where they are.
    func appearance(of clusters: Range<Int>) -> [Appearance] {
        layout.clusters[clusters].map { Appearance($0, look: spans[$0.span].look) }
    }

    /// The motion of each unit that has ink. `make` is given its place among all units, so a stagger pauses at spaces.
    func motions(_ make: (_ place: Int, TextUnit) -> UnitMotion) -> [UnitMotion] {
        units.enumerated().filter(\.element.hasInk).map(make)
    }

    /// One unit, which moves about `pivot`.
    func motion(
        of unit: TextUnit, about pivot: Point = .zero, _ motion: Motion = Motion(), layers: [Layer] = []
    )
        -> UnitMotion
    {
        UnitMotion(text: index, clusters: unit.clusters, pivot: pivot, motion: motion, layers: layers)
    }

    /// The whole text as one unit, which moves about `pivot`.
    func motionOfWhole(about pivot: Point = .zero, _ motion: Motion = Motion()) -> UnitMotion {
        UnitMotion(text: index, clusters: layout.clusters.indices, pivot: pivot, motion: motion)
    }
}

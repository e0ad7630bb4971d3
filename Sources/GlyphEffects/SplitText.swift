import GlyphGraphics
import GlyphMotionTree
import GlyphTypeset

/// One text of a row, set and cut into the units that an effect moves.
package struct SplitText {
    /// Its place among the texts of its row.
    let index: Int
    /// Two texts with equal spans are the same to the eye.
    let spans: ArraySlice<StyledText.Span>
    package let layout: TextLayout
    /// In reading order. A space may be one, with no ink.
    let units: [TextUnit]

    package init(index: Int, spans: ArraySlice<StyledText.Span>, layout: TextLayout, split: Split) {
        self.index = index
        self.spans = spans
        self.layout = layout
        units = layout.units(split)
    }

    /// What some clusters look like, and where they are.
    func appearance(of clusters: Range<Int>) -> [Appearance] {
        layout.clusters[clusters].map { Appearance($0, look: spans[$0.span].look) }
    }

    /// Whether one of its units looks like one of another text, wherever the two are.
    func unit(_ place: Int, looksLike otherPlace: Int, of other: SplitText) -> Bool {
        let own = units[place]
        let theirs = other.units[otherPlace]
        return own.text == theirs.text
            && appearance(of: own.clusters).elementsEqual(other.appearance(of: theirs.clusters)) {
                $0.isAlike($1)
            }
    }

    /// How many units at its start look like those of another text.
    func countOfOpeningUnits(alikeIn other: SplitText) -> Int {
        let most = min(units.count, other.units.count)
        return (0..<most).first { !unit($0, looksLike: $0, of: other) } ?? most
    }

    /// The motion of each unit that has ink. `make` is given its place among all units, so a stagger pauses at spaces.
    func motions(_ make: (_ place: Int, TextUnit) -> UnitMotion) -> [UnitMotion] {
        units.enumerated().filter(\.element.hasInk).map(make)
    }

    /// One unit, which moves about `pivot`.
    func motion(
        of unit: TextUnit, about pivot: Point = .zero, _ motion: Motion = Motion(), layers: [Layer] = []
    ) -> UnitMotion {
        UnitMotion(text: index, clusters: unit.clusters, pivot: pivot, motion: motion, layers: layers)
    }

    /// A unit that every text has in the same place, and that is drawn once for all of them.
    func motion(ofShared unit: TextUnit) -> UnitMotion {
        UnitMotion(text: index, clusters: unit.clusters, standsForOthers: true)
    }

    /// The whole text as one unit, which moves about `pivot`.
    func motionOfWhole(about pivot: Point = .zero, _ motion: Motion = Motion()) -> UnitMotion {
        UnitMotion(text: index, clusters: layout.clusters.indices, pivot: pivot, motion: motion)
    }
}

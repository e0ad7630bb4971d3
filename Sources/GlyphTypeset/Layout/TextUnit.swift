import GlyphGraphics
import GlyphSupport

/// Neighbouring clusters that move as one: a letter, letters that join, a word, a line or the whole text.
package struct TextUnit: Sendable {
    /// Indices into the layout's clusters.
    package private(set) var clusters: Range<Int>
    package private(set) var text: String
    package private(set) var box: Rect
    /// The baseline of its last line.
    package internal(set) var baseline: Double
    /// The index of its first line in the layout.
    package let line: Int
    package let isRightToLeft: Bool
    /// Only glyphs with ink, so a space has none.
    package private(set) var glyphs: [PlacedGlyph]
    package private(set) var hasInk: Bool
    package private(set) var inkBounds: Rect

    init(_ cluster: Cluster, at index: Int) {
        clusters = index..<index + 1
        text = cluster.text
        box = cluster.box
        baseline = cluster.baseline
        line = cluster.line
        isRightToLeft = cluster.isRightToLeft
        glyphs = cluster.glyphs
        hasInk = cluster.hasInk
        inkBounds = cluster.inkBounds
    }

    /// The left end of the unit's baseline.
    package var origin: Point { Point(box.minX, baseline) }

    /// Takes in a later cluster.
    mutating func extend(to cluster: Cluster, at index: Int) {
        clusters = clusters.lowerBound..<index + 1
        text += cluster.text
        box = box.union(cluster.box)
        glyphs += cluster.glyphs
        hasInk = hasInk || cluster.hasInk
        inkBounds = inkBounds.union(cluster.inkBounds)
    }
}

/// The unit of text that moves as one.
@nonexhaustive
public enum Split: String, NamedChoice {
    /// Each character as a reader sees it; but letters that join, as in Arabic, stay together.
    case auto
    /// Each character as a reader sees it, even where letters join.
    case cluster
    /// Each word.
    case word
    /// Each line.
    case line
}

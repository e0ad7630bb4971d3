import GlyphGraphics
import GlyphScene
import GlyphTypeset

/// What a row's motion draws beside the glyphs of its texts.
package struct ExtraGlyphs: Sendable {
    /// A cluster that an alphabet has nothing for has no entry, and shows as itself.
    package var standIns: [Alphabet: [ClusterIndex: [StandIn]]] = [:]
    /// The clusters that move along the axes of their fonts.
    package var varied: [ClusterIndex: VariedCluster] = [:]
    /// For real text, the typefaces of each font that is not the page's. The first of each sets the height of its lines.
    package var typefaces: [FontSettings: [Typeface]] = [:]

    package init() {}
}

/// A character that shows in the place of a cluster, set in the cluster's font.
package struct StandIn: Sendable {
    /// A stand-in may be this many times as wide as its cluster. A wider one is squeezed.
    package static let widestShare = 1.1

    package let character: Character
    /// From the left end of its baseline.
    package let glyphs: [PlacedGlyph]
    /// In px.
    package let advance: Double

    package init(_ character: Character, glyphs: [PlacedGlyph], advance: Double) {
        self.character = character
        self.glyphs = glyphs
        self.advance = advance
    }

    /// The factor by which it is made narrower, so that it does not run into the neighbours of a cluster.
    package func squeeze(for cluster: Cluster) -> Double {
        // It is only glimpsed, so a round number, which is short to write, does well enough.
        (max(cluster.box.width, 1) * Self.widestShare / advance).rounded(places: 1).clamped(
            to: 0.1...1)
    }
}

/// The glyphs that take the place of a cluster's own, and their motion along the axes of its font.
package typealias VariedCluster = (glyphs: [PlacedGlyph], timeline: Timeline)

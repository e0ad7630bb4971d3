import GlyphGraphics
import GlyphMotionTree
import GlyphTypeset

/// What a cluster looks like and where it is, to a twentieth of a px.
package struct Appearance: Hashable {
    private let glyphs: [Glyph]
    private let origin: Point
    private let look: Int

    /// - Parameter look: The look of the cluster's span.
    package init(_ cluster: Cluster, look: Int) {
        glyphs = cluster.glyphs.map(\.glyph)
        origin = Point((cluster.box.minX * 20).rounded(), (cluster.baseline * 20).rounded())
        self.look = look
    }

    /// Whether two clusters look the same, wherever they are.
    func isAlike(_ other: Appearance) -> Bool { glyphs == other.glyphs && look == other.look }
}

import GlyphSupport

/// The size of a canvas, in px.
public struct CanvasSize: Hashable, Sendable {
    /// The lengths of the sides.
    public var width, height: Int

    /// A canvas of the given size.
    public init(width: Int, height: Int) {
        self.width = width
        self.height = height
    }

}

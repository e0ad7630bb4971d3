import GlyphSupport

/// How text is fitted to a fixed canvas.
@nonexhaustive
public enum Fit: String, NamedChoice {
    /// It keeps its lines and its size, and shrinks only if it must.
    case shrink
    /// It wraps and grows, or shrinks, until it fills the canvas. Rows keep their sizes relative to each other.
    case fill
}

/// The sides of a background that are moving waves, as on the header or the footer of a README.
@nonexhaustive
public enum WavyEdge: String, NamedChoice {
    /// All sides are straight.
    case none
    /// The top, as on a footer.
    case top
    /// The bottom, as on a header.
    case bottom
    /// The top and the bottom.
    case both
}

/// The point of a background image that matters most. It comes as near to the centre of the canvas as it can.
public struct FocalPoint: Hashable, Sendable {
    /// From 0 at the left edge of the upright picture to 1 at the right.
    public var x: Double
    /// From 0 at the top to 1 at the bottom.
    public var y: Double

    /// A point, by its shares of the picture's width and height.
    public init(x: Double, y: Double) {
        self.x = x
        self.y = y
    }

    /// The middle of the picture.
    public static let center = FocalPoint(x: 0.5, y: 0.5)
}

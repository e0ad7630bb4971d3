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

import GlyphGraphics
import GlyphPhoto
import GlyphSupport

/// What lies around and behind the rows of a heading, with every default filled in. Lengths are in px.
package struct Canvas: Sendable {
    /// The space around the ink when there is no background.
    package static let barePadding = 2.0

    /// `nil` if the canvas is as large as the heading needs.
    package var size: CanvasSize?
    /// Whether the text is to wrap and grow until it fills that size.
    package var isFilled = false
    package var padding = barePadding
    /// The space between two rows of text.
    package var rowSpacing = 0.0
    /// The space above and below an image or a button.
    package var objectSpacing = 0.0
    package var background: Background?
    package var pageBox = PageBox()

    package init() {}

    /// The part of a fixed size that the text may cover.
    package var room: Rect? {
        guard let size else { return nil }
        var room = Rect(width: Double(size.width), height: Double(size.height)).outset(by: -padding)
        room.minY += background?.wavyEdges?.topDepth ?? 0
        room.maxY -= background?.wavyEdges?.bottomDepth ?? 0
        return room
    }

    package func spacing<Row>(between upper: Box<Row>.Leaf, and lower: Box<Row>.Leaf) -> Double {
        upper.isText && lower.isText ? rowSpacing : objectSpacing
    }
}

/// The paint of a canvas, and all that is laid over it beneath the text.
package struct Background: Sendable {
    /// How far the waves reach into the canvas from its sides, in px; 0 where a side is straight.
    package typealias WavyEdges = (topDepth: Double, bottomDepth: Double)
    /// A photo that covers the canvas. Its focus is given in shares of its width and height.
    package typealias Cover = (photo: Photo, focus: Point, scrim: Paint?)

    /// `nil` if there is only a photo, or only a paint for the dark scheme.
    package var light: Paint?
    package var dark: Paint?
    package var cornerRadius = 0.0
    package var decoration = Decoration.none
    package var wavyEdges: WavyEdges?
    package var cover: Cover?

    package init() {}
}

/// The lengths of a canvas as a browser is told them, for real text. What is `nil` is left to the page.
package struct PageBox: Sendable {
    package var padding, cornerRadius, rowSpacing: Length?
}

/// A faint pattern over a heading's background.
@nonexhaustive
public enum Decoration: String, NamedChoice {
    /// No pattern.
    case none
    /// Swells along the bottom.
    case waves
    /// A grid of dots.
    case dots
}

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

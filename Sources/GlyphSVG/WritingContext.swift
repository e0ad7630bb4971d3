import GlyphGraphics
import GlyphScene
import GlyphSupport

/// What the elements around a node have settled about how it is written.
struct WritingContext {
    /// Where the current user space is, in the coordinates of the fill's box.
    var space = FillSpace()
    /// The part of the ancestors' positions that no element has applied yet.
    ///
    /// Most groups need no `transform` of their own, so their positions are handed down to the glyphs.
    var pendingShift = Point.zero
    var fill: Fill?
    /// The property that takes the fill: "stroke" under a pen.
    var paintProperty = "fill"
    var isMoving = false
    var magnification = 1.0
    /// The delay of the nearest ancestor that moves.
    var delay: Double?
    /// Whether this is the definition of a colour glyph, all of whose shapes are at its origin.
    var isInPainting = false

    /// How far off, in px, rounding may put something.
    static let placementError = 0.012

    /// The decimal places that a position needs here.
    var places: Int { (Self.placementError / magnification).placesWithinTolerance }

    /// The context within a node, which plays `channels` in the copy being written.
    func entering(_ node: Node, playing channels: [Channel]) -> WritingContext {
        var context = self
        context.pendingShift = pendingShift + node.position
        context.isMoving = isMoving || channels.contains(where: \.property.isTransform)
        context.magnification = channels.reduce(magnification) { $0 * $1.magnification }
        if !channels.isEmpty { context.delay = node.timeline.delay }
        if var fill = node.fill {
            fill.box = fill.box.offset(by: space.origin + context.pendingShift)
            context.fill = fill
            context.space.toFill = nil
        }
        if node.pen != nil { context.paintProperty = "stroke" }
        return context
    }

    /// Notes that an element has moved user space by some of the pending shift.
    mutating func apply(shift: Point) {
        space.origin = space.origin + shift
        pendingShift = pendingShift - shift
    }
}

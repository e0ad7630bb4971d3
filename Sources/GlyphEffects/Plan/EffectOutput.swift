import GlyphGraphics
import GlyphScene

/// What an effect makes of its texts: which parts are drawn, and how each moves. It says nothing of nodes.
package struct EffectOutput: Sendable {
    /// In the order in which they are drawn.
    package var units: [UnitMotion]
    /// Drawn over the units.
    package var props: [Prop] = []
    /// If set, nothing shows outside it.
    package var window: Rect?
    /// The length of one round, in seconds; 0 if nothing moves.
    package var period = 0.0

    /// When the last thing stops moving, in seconds; it may be infinite.
    var motionEnd: Double {
        let ofUnits = units.flatMap { [$0.motion] + $0.layers.map(\.motion) }
        let timelines = (ofUnits + props.flatMap(\.motions)).map(\.timeline)
        let ends = timelines.flatMap { timeline in timeline.channels.map { timeline.delay + $0.end } }
        return ends.max() ?? 0
    }
}

/// How one thing looks in the still heading, in motion, and under reduced motion.
package struct Motion: Sendable {
    package var timeline = Timeline()
    package var stillOpacity = 1.0
    /// Instant changes of opacity, which play in place of the timeline.
    package var reducedMotionOpacity: Channel?
}

/// Some neighbouring clusters of one text, and what they do together.
package struct UnitMotion: Sendable {
    /// The index of the text among those of its row.
    package let text: Int
    /// Indices into the clusters of that text's layout.
    package let clusters: Range<Int>
    /// The point about which the unit turns and scales, in the layout's coordinates.
    package var pivot = Point.zero
    package var motion = Motion()
    /// Copies of the unit that are drawn in its place, from the bottom up. With none, it is drawn once, plainly.
    package var layers: [Layer] = []
}

/// One copy of a unit, which moves with the unit and also by itself.
package struct Layer: Sendable {
    package enum Look: Sendable {
        case plain
        case blurred(sigma: Double)
        /// In a colour of its own. Emoji keep theirs, and so are left out.
        case tinted(RGBA)
        /// Along its contours. Emoji have none, and so are left out.
        case traced(Pen)
    }

    package var look = Look.plain
    package var motion: Motion
}

/// Something that an effect draws beside the text, such as a caret. It takes the text's paint.
package struct Prop: Sendable {
    package let shape: Shape
    /// Where the shape's origin is, in the layout's coordinates.
    package let position: Point
    /// Outermost first. Opacities multiply.
    package let motions: [Motion]
}

import GlyphGraphics
import GlyphScene
import GlyphSupport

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

    /// For an effect that plays once: how long it takes to bring the text about, in seconds.
    var entryTime = 0.0
    /// How long the last unit goes on after the last of a finite number of rounds, in seconds.
    var overrun = 0.0
    /// For a change: which text stands when.
    var succession: Succession?
    var warnings: [Diagnostic] = []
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
    package internal(set) var text: Int
    /// Indices into the clusters of that text's layout.
    package internal(set) var clusters: Range<Int>
    /// The point about which the unit turns and scales, in the layout's coordinates.
    package var pivot = Point.zero
    package var motion = Motion()
    /// Copies of the unit that are drawn in its place, from the bottom up. With none, it is drawn once, plainly.
    package var layers: [Layer] = []
    /// If set, the unit shows only within it.
    package var window: Rect?
    /// Whether it is drawn for other texts too, which have the same glyphs in the same place.
    var standsForOthers = false

    /// Changes the motion of the unit and of its layers.
    mutating func updateMotions<Failure>(_ update: (inout Motion) throws(Failure) -> Void) throws(Failure) {
        try update(&motion)
        for index in layers.indices { try update(&layers[index].motion) }
    }
}

/// One copy of a unit, which moves with the unit and also by itself.
package struct Layer: Sendable {
    package enum Look: Sendable {
        case plain
        case blurred(sigma: Double)
        /// Along its visible edge. Emoji have none, and so are left out.
        case traced(Pen)
    }

    package var look = Look.plain
    package var motion: Motion
}

/// Something that is drawn beside the text, such as a caret or an underline.
package struct Prop: Sendable {
    /// One motion of a prop, with the point about which it turns and scales.
    package struct Carrier: Sendable {
        package var pivot = Point.zero
        package var motion: Motion
    }

    /// Whose paint a prop takes.
    package enum Owner: Sendable {
        case row
        case cluster(Int, text: Int)
        /// The index of a bar in the script of a text.
        case bar(Int, text: Int)
    }

    package let shape: Shape
    /// Where the shape's origin is, in the layout's coordinates.
    package let position: Point
    /// Outermost first. Opacities multiply.
    package var carriers: [Carrier]
    package var owner = Owner.row
}

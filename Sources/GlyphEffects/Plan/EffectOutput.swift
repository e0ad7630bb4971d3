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
    package var timeline: Timeline
    package var stillOpacity: Double
    /// Instant changes of opacity, which play in place of the timeline.
    package var reducedMotionOpacity: Channel?

    package init(timeline: Timeline = Timeline(), stillOpacity: Double = 1) {
        self.timeline = timeline
        self.stillOpacity = stillOpacity
    }

    /// Whether it changes nothing, at any time.
    package var isIdle: Bool { timeline.channels.isEmpty && stillOpacity == 1 && reducedMotionOpacity == nil }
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
    package var alterations: [Alteration] = []
    /// Whether it is drawn for other texts too, which have the same glyphs in the same place.
    package internal(set) var standsForOthers = false

    /// That of the unit, and those of its layers and its alterations.
    package var allMotions: [Motion] { [motion] + layers.map(\.motion) + alterations.flatMap(\.motions) }

    /// Moves all that is given in the layout's coordinates.
    mutating func shift(by offset: Point) {
        pivot = pivot + offset
        window = window?.offset(by: offset)
        for index in layers.indices { layers[index].crop = layers[index].crop?.offset(by: offset) }
    }

    /// Changes each of ``allMotions``.
    mutating func updateMotions<Failure>(_ update: (inout Motion) throws(Failure) -> Void) throws(Failure) {
        try update(&motion)
        for index in layers.indices { try update(&layers[index].motion) }
        for alteration in alterations.indices {
            for index in alterations[alteration].motions.indices {
                try update(&alterations[alteration].motions[index])
            }
        }
    }
}

/// One copy of a unit, which moves with the unit and also by itself.
package struct Layer: Sendable {
    package enum Look: Sendable {
        case plain
        case blurred(sigma: Double)
        /// Along its visible edge. Emoji have none, and so are left out.
        case traced(Pen)
        /// Its edge as a wide line, blurred. With no colour, it takes one that suits the text.
        case halo(sigma: Double, RGBA?)
        /// With one of the stand-ins of each cluster in its place. They are counted from 1.
        case standIn(Int, Alphabet)
    }

    /// The width of a halo's line, for each px of its blur's σ.
    package static let haloLineWidth = 1.0

    package var look = Look.plain
    package var motion: Motion
    /// If set, the copy has only the part of the unit that is within it. It moves with the copy.
    package var crop: Rect?
}

/// Something that is drawn beside the text, such as a caret or an underline.
package struct Prop: Sendable {
    /// One motion of a prop, with the point about which it turns and scales.
    package struct Carrier: Sendable {
        package enum Role: Sendable {
            /// It keeps the prop with its text, or is the prop's own.
            case moving
            /// It fades a bar with the text of a change that the bar belongs to.
            case presence
            case sweepingIn, sweepingOut
            /// It keeps a bar as long as its words.
            case stretching
        }

        package var pivot = Point.zero
        package var motion: Motion
        package var role = Role.moving

        /// Whether the motion only makes the prop longer or shorter, from the end at which the pivot is.
        package var changesLength: Bool { role != .moving && role != .presence }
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
    /// For a bar, the clusters of its text that it runs along.
    package var clusters: [Int] = []
}
